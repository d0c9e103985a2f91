"""One table with people at it: their sockets, its chores and chat, and its copy of the log."""
