"""Asking about a hand from real life. Nothing is stored: a link holds the whole position."""
