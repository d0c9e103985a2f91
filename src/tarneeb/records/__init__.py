"""The game record, and fair deals."""
