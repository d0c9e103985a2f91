"""Tournaments and leagues: entries, pairing, their tables, and standings."""
