"""Reviews, kept once made."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, LargeBinary, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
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
