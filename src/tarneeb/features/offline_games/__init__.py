"""Games that were played with no connection, which join My games afterwards."""
