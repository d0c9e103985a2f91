"""Score pads."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "pads",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("changed", Double, nullable=False),
        Column("edits", Text, nullable=False),
    )
    op.create_index("pads_by_player", "pads", ["player_id", "changed"])
