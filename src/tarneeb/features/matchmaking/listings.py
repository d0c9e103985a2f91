"""The list of public tables, and how nodes pool their parts of it."""

from collections.abc import Iterable

from msgspec import Struct, json
from sqlalchemy import Connection, delete, select

from tarneeb.features.matchmaking.schema import listings
from tarneeb.store.database import insert, now
from tarneeb.tables.commands import Status

LEASE_SECONDS = 6


class ListedSitter(Struct, frozen=True):
    name: str
    bot: str | None
    rating: int | None = None


class Listing(Struct, frozen=True):
    id: str
    seq: int
    preset: str
    target: int
    house_rules: bool  # They differ from the preset's, other than in the target.
    status: Status
    scores: tuple[int, ...]
    seats: tuple[ListedSitter | None, ...]
    free: int  # How many seats a newcomer may take, after those already in line.
    watching: bool


class LobbyList(Struct, frozen=True):
    tables: list[Listing]
    seeking: list[tuple[str, int]]  # How many wait in quick match, for each preset that has any.


def publish(db: Connection, node_id: str, tables: list[Listing]) -> None:
    """Replaces the node's part, which lapses unless it is published again."""
    at = now(db)
    db.execute(delete(listings).where(listings.c.expires < at))
    row = {"tables": json.encode(tables).decode(), "expires": at + LEASE_SECONDS}
    upsert = insert(db, listings).values(node_id=node_id, **row)
    db.execute(upsert.on_conflict_do_update(index_elements=listings.primary_key, set_=row))


def elsewhere(db: Connection, node_id: str) -> list[Listing]:
    others = listings.c.node_id != node_id, listings.c.expires >= now(db)
    parts = db.scalars(select(listings.c.tables).where(*others)).all()
    return [table for part in parts for table in json.decode(part, type=list[Listing])]


def merged(tables: Iterable[Listing]) -> list[Listing]:
    """The latest word on each table: first those that can be joined, the soonest first."""
    latest = {table.id: table for table in sorted(tables, key=lambda table: table.seq)}
    return sorted(
        (table for table in latest.values() if table.free or table.watching),
        key=lambda table: (not table.free, table.status != "waiting", table.free, table.id),
    )
