"""The daily deals, and what each player made of them. A day is written as 2027-01-31."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from tarneeb.store.schema import metadata

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("day", Text, primary_key=True),
    Column("preset", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("deal", Text, nullable=False),  # A `deals.DailyDeal`, as JSON.
)

# One row for a player and a deal, so that nobody has two attempts.
daily_attempts = Table(
    "daily_attempts",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("preset", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("table_id", Text, nullable=False, unique=True),
    Column("begun", Double, nullable=False),
    Column("ranked", Boolean, nullable=False),
    # Set together, once the deal is over.
    Column("game_id", Text),
    Column("gain", Integer),
    Column("outcome", Text),  # A `deals.Outcome`, as JSON.
    Index("daily_attempts_by_deal", "day", "preset", "number", "ranked", "outcome"),
)

# The sums of the ranked attempts, so that the standings need not add them up.
daily_totals = Table(
    "daily_totals",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("preset", Text, primary_key=True),
    Column("total", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("points", Text, nullable=False),  # Six gains or nulls, as JSON.
    Index("daily_totals_in_order", "day", "preset", "total", "played", "player_id"),
)
