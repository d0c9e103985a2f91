"""Each player's past games."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from tarneeb.store.schema import metadata

# A row is added for each game event that seats a player. `summary` only caches the log, as it
# stood at `seq`.
history = Table(
    "history",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("summary", Text),  # JSON; null until the log has been read, and has shown them seated.
    Index("history_by_time", "player_id", "at"),
    Index("history_by_game", "game_id"),
)
