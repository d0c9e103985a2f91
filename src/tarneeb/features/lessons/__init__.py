"""The lessons, each played at a practice table."""
