"""The levels that learned by self-play: `hard`, and `expert`, which searches on top of it."""
