"""The games as immutable values, with no clock, I/O or global randomness."""
