"""The tables that are in use: their sockets, presence, timers and chat."""
