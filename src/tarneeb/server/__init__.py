"""What every feature stands on: HTTP, live tables, workers, limits, settings and logs."""
