"""Routes, sockets, live tables, bot workers, limits and metrics."""
