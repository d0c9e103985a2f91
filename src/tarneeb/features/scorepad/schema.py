"""Score pads."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from tarneeb.store.schema import metadata

pads = Table(
    "pads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("version", Integer, nullable=False),  # How many edits there are.
    Column("changed", Double, nullable=False),
    Column("edits", Text, nullable=False),
    Index("pads_by_player", "player_id", "changed"),
)
