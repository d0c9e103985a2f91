"""Makes the weights of `hard` and `expert` by self-play: `python -m training`."""
