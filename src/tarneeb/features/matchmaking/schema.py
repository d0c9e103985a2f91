"""Public tables, quick match and the count of people playing. Every row lapses in time."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from tarneeb.store.schema import metadata

# Several nodes only: the public tables that each holds, as JSON, until it falls silent.
listings = Table(
    "listings",
    metadata,
    Column("node_id", Text, primary_key=True),
    Column("tables", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

# Players in quick match. One row each, so nobody can be matched twice.
seekers = Table(
    "seekers",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("ticket", Text, nullable=False),  # New with every entry.
    Column("preset", Text, nullable=False),
    Column("pair", Text),
    Column("half", Integer),  # 0 or 1, so the index admits no third to a pair.
    Column("since", Double, nullable=False),
    Column("seen", Double, nullable=False, index=True),
    # Set together, once matched. The lineup is JSON: a player's id for each seat, or null.
    Column("table_id", Text),
    Column("lineup", Text),
    Column("rating", Integer),
    Index("seekers_by_pair", "pair", "half", unique=True),
)

# How many people sat at each node's tables: lately, and at most in each hour.
attendance = Table(
    "attendance",
    metadata,
    Column("hour", Integer, primary_key=True, autoincrement=False),  # Counted from 1970.
    Column("node_id", Text, primary_key=True),
    Column("playing", Integer, nullable=False),
    Column("most", Integer, nullable=False),
    Column("at", Double, nullable=False),
)
