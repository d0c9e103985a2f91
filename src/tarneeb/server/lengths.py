"""Limits on text that the page enforces too. Its build reads this file, so it imports nothing."""

MAX_NAME = 16
MAX_TITLE = 40
