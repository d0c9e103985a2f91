"""Hints, reviews and their reasons, each from one seat's view."""
