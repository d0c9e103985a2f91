"""Reviews, kept once made."""
