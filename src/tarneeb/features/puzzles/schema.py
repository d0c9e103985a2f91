"""Who has solved what, and what each player's reviewed decisions have cost."""

from sqlalchemy import Boolean, Column, Double, Integer, Table, Text

from tarneeb.store.schema import metadata

# First attempts only. A solver's level is the sum of their changes.
puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("puzzle_id", Text, primary_key=True),
    Column("solved", Boolean, nullable=False),
    Column("change", Integer, nullable=False),
    Column("at", Double, nullable=False),
)

# How far its solvers have moved each puzzle from the difficulty that it was shipped with.
puzzle_shifts = Table(
    "puzzle_shifts",
    metadata,
    Column("puzzle_id", Text, primary_key=True),
    Column("shift", Double, nullable=False),
)

# A reviewed hand of the player's, whose mistakes have been taken out.
studied_hands = Table(
    "studied_hands",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),  # Which of the games, such as `tarneeb`.
    Column("at", Double, nullable=False),
    Column("costs", Text),  # Points by theme, as JSON; null if a bot made every decision.
)

mistakes = Table(
    "mistakes",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("puzzle_id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("theme", Text, nullable=False),
    Column("puzzle", Text, nullable=False),  # A `Puzzle`, as JSON.
    Column("due", Double),  # When it comes back; null once it has been put right.
)
