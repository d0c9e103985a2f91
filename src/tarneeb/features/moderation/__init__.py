"""The operator's bans on tables and players."""
