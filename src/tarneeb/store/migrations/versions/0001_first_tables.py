"""The first tables."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, LargeBinary, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "log",
        Column("table_id", Text, primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("game_id", Text),
        Column("change", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    begins = text("game_id IS NOT NULL")
    op.create_index(
        "log_games", "log", ["game_id"], unique=True, sqlite_where=begins, postgresql_where=begins
    )
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
    )
    op.create_table(
        "aliases",
        Column("alias", Text, primary_key=True),
        Column("target", Text, nullable=False, index=True),
        Column("expires", Double, nullable=False, index=True),
    )
    op.create_table(
        "sittings",
        Column("table_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("at", Double, nullable=False),
    )
    op.create_index("sittings_by_player", "sittings", ["player_id", "at"])
    op.create_table(
        "unstarted",
        Column("table_id", Text, primary_key=True),
        Column("opened", Double, nullable=False, index=True),
    )
    op.create_table(
        "bans",
        Column("target", Text, primary_key=True),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "nodes",
        Column("id", Text, primary_key=True),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "presence",
        Column("table_id", Text, primary_key=True),
        Column("node_id", Text, primary_key=True, index=True),
        Column("visitors", Text, nullable=False),
    )
    op.create_table(
        "analyses",
        Column("key", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("judgements", LargeBinary),
        Column("played_here", Boolean, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("analyses_by_age", "analyses", ["played_here", "at"])
    op.create_table(
        "losses",
        Column("game_id", Text, primary_key=True),
        Column("hand", Integer, primary_key=True, autoincrement=False),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("key", Text, nullable=False),
        Column("lost", Double),
    )
    op.create_table(
        "history",
        Column("player_id", Text, primary_key=True),
        Column("game_id", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("seq", Integer, nullable=False),
        Column("finished", Boolean, nullable=False),
        Column("summary", Text),
    )
    op.create_index("history_by_time", "history", ["player_id", "at"])
    op.create_table(
        "listings",
        Column("node_id", Text, primary_key=True),
        Column("tables", Text, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "seekers",
        Column("player_id", Text, primary_key=True),
        Column("ticket", Text, nullable=False),
        Column("preset", Text, nullable=False),
        Column("pair", Text),
        Column("half", Integer),
        Column("since", Double, nullable=False),
        Column("seen", Double, nullable=False, index=True),
        Column("table_id", Text),
        Column("lineup", Text),
    )
    op.create_index("seekers_by_pair", "seekers", ["pair", "half"], unique=True)
    op.create_table(
        "pads",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("changed", Double, nullable=False),
        Column("edits", Text, nullable=False),
    )
    op.create_index("pads_by_player", "pads", ["player_id", "changed"])
