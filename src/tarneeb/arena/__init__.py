"""The bot protocol, and duplicate matches between bots."""
