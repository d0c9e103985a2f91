"""Groups: their members, their tables, their tally, and calling one another to play."""
