"""What the commands show in a terminal: a game, a review, a score sheet."""
