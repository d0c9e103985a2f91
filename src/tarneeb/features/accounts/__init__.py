"""Guests: their tokens and names, moving to another browser, merging, download and erasure."""
