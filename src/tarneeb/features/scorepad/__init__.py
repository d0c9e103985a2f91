"""Score pads, for games played with real cards."""
