"""A bot at a table on a running server, through the public routes alone."""
