"""Daily deals, ratings, puzzles, and ways of signing in."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tokens", Column("label", Text))
    op.add_column("tokens", Column("seen", Double))
    op.add_column("seekers", Column("rating", Integer))
    op.create_table(
        "bot_answers",
        Column("key", Text, primary_key=True),
        Column("action", Text, nullable=False),
        Column("at", Double, nullable=False, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "passkeys",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("site", Text, nullable=False),
        Column("user_handle", Text, nullable=False),
        Column("public_key", LargeBinary, nullable=False),
        Column("sign_count", BigInteger, nullable=False),
        Column("label", Text, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "challenges",
        Column("challenge", Text, primary_key=True),
        Column("player_id", Text),
        Column("expires", Double, nullable=False, index=True),
    )
    op.create_table(
        "recovery_codes",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "performances",
        Column("player_id", Text, primary_key=True),
        Column("game_id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("version", Integer, nullable=False),
        Column("weight", Double),
        Column("weighted", Double, nullable=False),
        Column("walked_out", Boolean, nullable=False),
        Column("deals", Integer, nullable=False),
        Column("points", Integer, nullable=False),
        Column("aces", Integer, nullable=False),
        Column("longest", Integer, nullable=False),
        Index("performances_by_time", "player_id", "game", "at"),
    )
    op.create_table(
        "rating_queue",
        Column("game_id", Text, primary_key=True),
        Column("due", Double, nullable=False, index=True),
        Column("ticket", Text, nullable=False),
    )
    op.create_table(
        "unlisted",
        Column("player_id", Text, primary_key=True),
    )
    op.create_table(
        "daily_deals",
        Column("day", Text, primary_key=True),
        Column("preset", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("deal", Text, nullable=False),
    )
    op.create_table(
        "daily_attempts",
        Column("player_id", Text, primary_key=True),
        Column("day", Text, primary_key=True),
        Column("preset", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("table_id", Text, nullable=False, unique=True),
        Column("begun", Double, nullable=False),
        Column("ranked", Boolean, nullable=False),
        Column("game_id", Text),
        Column("gain", Integer),
        Column("outcome", Text),
        Index("daily_attempts_by_deal", "day", "preset", "number", "ranked", "outcome"),
    )
    op.create_table(
        "daily_totals",
        Column("player_id", Text, primary_key=True),
        Column("day", Text, primary_key=True),
        Column("preset", Text, primary_key=True),
        Column("total", Integer, nullable=False),
        Column("played", Integer, nullable=False),
        Column("points", Text, nullable=False),
        Index("daily_totals_in_order", "day", "preset", "total", "played", "player_id"),
    )
    op.create_table(
        "puzzle_attempts",
        Column("player_id", Text, primary_key=True),
        Column("puzzle_id", Text, primary_key=True),
        Column("solved", Boolean, nullable=False),
        Column("change", Integer, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "puzzle_shifts",
        Column("puzzle_id", Text, primary_key=True),
        Column("shift", Double, nullable=False),
    )
    op.create_table(
        "studied_hands",
        Column("player_id", Text, primary_key=True),
        Column("game_id", Text, primary_key=True),
        Column("hand", Integer, primary_key=True, autoincrement=False),
        Column("game", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("costs", Text),
    )
    op.create_table(
        "mistakes",
        Column("player_id", Text, primary_key=True),
        Column("puzzle_id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("theme", Text, nullable=False),
        Column("puzzle", Text, nullable=False),
        Column("due", Double),
    )
    op.create_table(
        "attendance",
        Column("hour", Integer, primary_key=True, autoincrement=False),
        Column("node_id", Text, primary_key=True),
        Column("playing", Integer, nullable=False),
        Column("most", Integer, nullable=False),
        Column("at", Double, nullable=False),
    )
    # The games played so far count too.
    op.execute("INSERT INTO rating_queue SELECT game_id, 0, '' FROM log WHERE game_id IS NOT NULL")
