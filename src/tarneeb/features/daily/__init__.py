"""Six deals a day for each game, the same for everyone, and their standings."""
