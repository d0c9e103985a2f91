"""Erasures that are under way, who else played in a game, and guests who expire."""

import time

from alembic import op
from sqlalchemy import Column, Double, text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("players", Column("erasing_since", Double))
    few = text("erasing_since IS NOT NULL")
    op.create_index(
        "players_erasing_since",
        "players",
        ["erasing_since"],
        sqlite_where=few,
        postgresql_where=few,
    )
    op.create_index("history_by_game", "history", ["game_id"])
    # Nobody knows when these were last used, so their time to expire begins now.
    begun = text("UPDATE tokens SET seen = :at WHERE seen IS NULL")
    op.execute(begun.bindparams(at=time.time() - 3601))
