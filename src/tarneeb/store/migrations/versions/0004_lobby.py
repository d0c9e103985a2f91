"""Public tables and quick match."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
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
