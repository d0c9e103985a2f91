"""Tables' logs, players, and who is where."""

from sqlalchemy import Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()


def _index_where_set(name: str, column: str, unique: bool = False) -> Index:
    few = text(f"{column} IS NOT NULL")
    return Index(name, column, unique=unique, sqlite_where=few, postgresql_where=few)


log = Table(
    "log",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("game_id", Text),  # Set on the change that begins a game.
    Column("change", Text, nullable=False),
    _index_where_set("log_games", "game_id", unique=True),
    sqlite_with_rowid=False,
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created", Double, nullable=False),
    # A player who has been merged into another keeps a row, since logs still have their id.
    Column("merged_into", Text),
    Column("merging_since", Double),  # Null again once nothing can be left under this id.
    _index_where_set("players_merged_into", "merged_into"),
    _index_where_set("players_merging_since", "merging_since"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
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

# Tables that the server's operator has closed, and players barred from the server.
bans = Table(
    "bans",
    metadata,
    Column("target", Text, primary_key=True),
    Column("at", Double, nullable=False),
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
