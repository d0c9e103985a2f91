"""The database tables that the server itself needs. Each feature adds its own to `metadata`.

They are as the latest migration leaves them. Times are Unix seconds.
"""

from sqlalchemy import Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()


def index_where_set(name: str, column: str, unique: bool = False) -> Index:
    few = text(f"{column} IS NOT NULL")
    return Index(name, column, unique=unique, sqlite_where=few, postgresql_where=few)


log = Table(
    "log",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("game_id", Text),  # Set on the change that begins a game.
    Column("change", Text, nullable=False),
    index_where_set("log_games", "game_id", unique=True),
    sqlite_with_rowid=False,
)

# Changes that features have yet to be told of: see `outbox`.
outbox = Table(
    "outbox",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)

# Short-lived names for a table (its spoken code) or a player (the hash of a transfer key).
aliases = Table(
    "aliases",
    metadata,
    Column("alias", Text, primary_key=True),
    Column("target", Text, nullable=False, index=True),
    Column("expires", Double, nullable=False, index=True),
)

# Where each player may still have a game to finish. Only the log says whether they do.
sittings = Table(
    "sittings",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Index("sittings_by_player", "player_id", "at"),
)

# Tables that may never have started, for the sweep to look at.
unstarted = Table(
    "unstarted",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("opened", Double, nullable=False, index=True),
)

# What a bot did in each position met at a table with repeatable bots, under a hash of its view.
bot_answers = Table(
    "bot_answers",
    metadata,
    Column("key", Text, primary_key=True),
    Column("action", Text, nullable=False),
    Column("at", Double, nullable=False, index=True),
    sqlite_with_rowid=False,
)

# Several nodes only: each node's lease, and who is connected through it.
nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("expires", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("node_id", Text, primary_key=True, index=True),
    Column("visitors", Text, nullable=False),
)
