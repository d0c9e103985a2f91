"""The tables' logs and everything kept beside them, on SQLite or PostgreSQL."""
