"""Players who have been merged into others, and summaries of games without a finished hand."""

from alembic import op
from sqlalchemy import Column, Double, Text, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for column in (Column("merged_into", Text), Column("merging_since", Double)):
        op.add_column("players", column)
        few = text(f"{column.name} IS NOT NULL")
        name = f"players_{column.name}"
        op.create_index(name, "players", [column.name], sqlite_where=few, postgresql_where=few)
    # They are made again from the log when their player next looks.
    op.execute("UPDATE history SET seq = 0, finished = false WHERE summary IS NULL OR NOT finished")
