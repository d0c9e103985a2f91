"""What each game says of each player. The log is the truth, and these can be made again from it."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from tarneeb.store.schema import metadata

# One row for a player and a game, so that a game counts once however often it is measured.
performances = Table(
    "performances",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("game", Text, nullable=False),  # Which of the games, such as `tarneeb`.
    Column("at", Double, nullable=False),
    Column("version", Integer, nullable=False),  # The scale's.
    # A `scale.Evidence`. The weight is null for a game that is not rated.
    Column("weight", Double),
    Column("weighted", Double, nullable=False),
    Column("walked_out", Boolean, nullable=False),
    # A `cards.Holdings`.
    Column("deals", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("aces", Integer, nullable=False),
    Column("longest", Integer, nullable=False),
    Index("performances_by_time", "player_id", "game", "at"),
)

# Games that are to be measured. A node takes one by putting `due` off, so a crash only delays it.
rating_queue = Table(
    "rating_queue",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("due", Double, nullable=False, index=True),
    Column("ticket", Text, nullable=False),  # New whenever the game is queued or taken.
)
