"""The bots that play by rules of thumb, in plain Python: `easy` and `normal`."""
