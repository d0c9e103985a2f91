"""The lobby of public tables, and quick match."""
