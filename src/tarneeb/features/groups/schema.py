"""Groups, and what belongs to each."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from tarneeb.store.schema import metadata

groups = Table(
    "groups",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("invitation", Text, nullable=False, unique=True),
    Column("rules", Text, nullable=False),  # JSON: those of its latest game.
    Column("call_link", Text),
    Column("called", Double, nullable=False),  # When the members were last sent a push.
)

members = Table(
    "members",
    metadata,
    Column("group_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True, index=True),
    Column("place", Integer, nullable=False),  # Below the limit, so the index admits no more.
    Column("admin", Boolean, nullable=False),
    Column("wants_calls", Boolean, nullable=False),
    Column("joined", Double, nullable=False),
    Column("seen", Double, nullable=False),  # When they last had the group's page open.
    Index("members_by_place", "group_id", "place", unique=True),
)

# Those who may not come back by the present invitation.
removed_members = Table(
    "removed_members",
    metadata,
    Column("group_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True, index=True),
)

group_tables = Table(
    "group_tables",
    metadata,
    Column("group_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("table_id", Text, nullable=False, unique=True),
    Column("used", Double, nullable=False),  # When someone was last sent there.
    Index("group_tables_by_use", "group_id", "used"),
)

group_pads = Table(
    "group_pads",
    metadata,
    Column("pad_id", Text, primary_key=True),
    Column("group_id", Text, nullable=False, index=True),
    Column("people", Text, nullable=False),  # JSON: the member that each name on it stands for.
    Column("version", Integer, nullable=False),  # Of the pad, when its games were last counted.
)

# Finished games. Like a log, a lineup keeps the ids that its players had then.
group_games = Table(
    "group_games",
    metadata,
    Column("id", Text, primary_key=True),  # A game's, or a pad's and its game's.
    Column("group_id", Text, nullable=False),
    Column("pad_id", Text, index=True),
    Column("at", Double, nullable=False),
    Column("preset", Text, nullable=False),
    Column("lineup", Text, nullable=False),  # JSON: a `tally.Who` for each seat.
    Column("scores", Text, nullable=False),
    Column("winner", Integer, nullable=False),
    Index("group_games_by_time", "group_id", "at"),
)

# The one key with which this server signs its pushes.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)
