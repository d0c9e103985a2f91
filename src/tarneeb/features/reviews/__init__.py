"""Hints, the reviews of finished hands, and playing a position again."""
