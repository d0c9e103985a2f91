"""What outlives a table: players, their names, and the ways back to a game."""
