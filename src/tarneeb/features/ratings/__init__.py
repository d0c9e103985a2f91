"""Each player's rating in each game, and how good their cards have been."""
