"""Tournaments. Each is one document, changed only from the version that was read."""

from sqlalchemy import Column, Double, Integer, Table, Text

from tarneeb.store.schema import index_where_set, metadata

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group_id", Text),
    Column("created", Double, nullable=False),
    Column("version", Integer, nullable=False),
    Column("document", Text, nullable=False),  # A `model.Tournament`, as JSON.
    Column("due", Double),  # When a node should next look at its tables and its clocks.
    index_where_set("tournaments_by_group", "group_id"),
    index_where_set("tournaments_due", "due"),
)

# The tournaments that may name each player. Only the document says whether they do.
tournament_players = Table(
    "tournament_players",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("tournament_id", Text, primary_key=True),
)
