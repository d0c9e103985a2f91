"""Reviews, kept once made."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

from tarneeb.store.schema import metadata

# One seat's review of one hand, under a hash of the two.
analyses = Table(
    "analyses",
    metadata,
    Column("key", Text, primary_key=True),
    Column("version", Integer, nullable=False),  # The coach's.
    Column("judgements", LargeBinary),  # Deflated JSON; null while a node is making it.
    Column("played_here", Boolean, nullable=False),  # The others come from files, and give way.
    Column("at", Double, nullable=False),
    Index("analyses_by_age", "played_here", "at"),
)

# The points that a seat's own decisions cost in a reviewed hand; null if it made none.
losses = Table(
    "losses",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("key", Text, nullable=False),  # Of its review.
    Column("lost", Double),
)
