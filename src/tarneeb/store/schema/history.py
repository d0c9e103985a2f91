"""Each player's past games."""
