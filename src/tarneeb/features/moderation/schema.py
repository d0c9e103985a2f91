"""The operator's bans."""

from sqlalchemy import Column, Double, Table, Text

from tarneeb.store.schema import metadata

# Tables that the server's operator has closed, and players barred from the server.
bans = Table(
    "bans",
    metadata,
    Column("target", Text, primary_key=True),
    Column("at", Double, nullable=False),
)
