"""What the operator has decided."""

from sqlalchemy import Column, Double, Table, Text

from tarneeb.store.schema import metadata

# Tables that the server's operator has closed, and players barred from the server.
bans = Table(
    "bans",
    metadata,
    Column("target", Text, primary_key=True),
    Column("at", Double, nullable=False),
)

# Players whom the operator has taken off the standings.
unlisted = Table(
    "unlisted",
    metadata,
    Column("player_id", Text, primary_key=True),
)
