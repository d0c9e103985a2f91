"""The first tables."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text, text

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
        Column("player_id", Text, nullable=False),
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
