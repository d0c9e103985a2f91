"""One package for each subject, with its database tables, queries and routes."""
