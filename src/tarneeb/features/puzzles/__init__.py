"""Puzzles, and each player's own mistakes as puzzles."""
