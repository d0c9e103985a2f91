"""Each player's past games."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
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
