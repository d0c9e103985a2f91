"""The `tarneeb` command: one small module for each subcommand."""
