"""Players, and the hashes of their tokens."""

from sqlalchemy import Column, Double, Table, Text

from tarneeb.store.schema import index_where_set, metadata

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created", Double, nullable=False),
    # A player who has been merged into another keeps a row, since logs still have their id.
    Column("merged_into", Text),
    Column("merging_since", Double),  # Null again once nothing can be left under this id.
    Column("erasing_since", Double),  # When a node last took their erasure up.
    index_where_set("players_erasing_since", "erasing_since"),
    index_where_set("players_merged_into", "merged_into"),
    index_where_set("players_merging_since", "merging_since"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("label", Text),  # Such as `Safari, iPhone`. Null until our page has used the token.
    Column("seen", Double),  # To within an hour for our page, and a day for a program.
    Column("push", Text),  # Where the device takes pushes, as JSON. It ends with the token.
)
