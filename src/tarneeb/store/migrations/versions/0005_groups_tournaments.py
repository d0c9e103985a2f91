"""Groups and tournaments."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text, text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tokens", Column("push", Text))
    op.create_table(
        "groups",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("invitation", Text, nullable=False, unique=True),
        Column("rules", Text, nullable=False),
        Column("call_link", Text),
        Column("called", Double, nullable=False),
    )
    op.create_table(
        "members",
        Column("group_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
        Column("place", Integer, nullable=False),
        Column("admin", Boolean, nullable=False),
        Column("wants_calls", Boolean, nullable=False),
        Column("joined", Double, nullable=False),
        Column("seen", Double, nullable=False),
        Index("members_by_place", "group_id", "place", unique=True),
    )
    op.create_table(
        "removed_members",
        Column("group_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
    )
    op.create_table(
        "group_tables",
        Column("group_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("table_id", Text, nullable=False, unique=True),
        Column("used", Double, nullable=False),
        Index("group_tables_by_use", "group_id", "used"),
    )
    op.create_table(
        "group_pads",
        Column("pad_id", Text, primary_key=True),
        Column("group_id", Text, nullable=False, index=True),
        Column("people", Text, nullable=False),
        Column("version", Integer, nullable=False),
    )
    op.create_table(
        "group_games",
        Column("id", Text, primary_key=True),
        Column("group_id", Text, nullable=False),
        Column("pad_id", Text, index=True),
        Column("at", Double, nullable=False),
        Column("preset", Text, nullable=False),
        Column("lineup", Text, nullable=False),
        Column("scores", Text, nullable=False),
        Column("winner", Integer, nullable=False),
        Index("group_games_by_time", "group_id", "at"),
    )
    op.create_table(
        "push_keys",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("private_key", Text, nullable=False),
    )
    op.create_table(
        "tournaments",
        Column("id", Text, primary_key=True),
        Column("group_id", Text),
        Column("created", Double, nullable=False),
        Column("version", Integer, nullable=False),
        Column("document", Text, nullable=False),
        Column("due", Double),
    )
    op.create_table(
        "tournament_players",
        Column("player_id", Text, primary_key=True),
        Column("tournament_id", Text, primary_key=True),
    )
    for name, column in (("tournaments_by_group", "group_id"), ("tournaments_due", "due")):
        few = text(f"{column} IS NOT NULL")
        op.create_index(name, "tournaments", [column], sqlite_where=few, postgresql_where=few)
