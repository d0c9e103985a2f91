"""Each player's past games, and how they are doing."""
