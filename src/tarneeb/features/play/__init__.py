"""Opening a table, its short code, the way back to it, and its record."""
