"""Public tables and quick match."""
