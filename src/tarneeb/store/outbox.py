"""The outbox of game events, which makes sure that none is lost.

A row is written before the change that it is about. So a crash can leave a row with no change, but
never a change with no row. A row is ready once the log has a change at its seq, and is deleted only
after that change has been read and acted on.
"""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, select, tuple_

from tarneeb.store.database import insert
from tarneeb.store.schema import log, outbox


class Place(NamedTuple):
    """One change in the log."""

    table_id: str
    seq: int


def add(db: Connection, place: Place, at: float) -> None:
    db.execute(insert(db, outbox).values(**place._asdict(), at=at).on_conflict_do_nothing())


def ready(db: Connection, before: float) -> list[Place]:
    """The rows written before that time whose changes are in the log, in each table's order."""
    stored = exists().where(log.c.table_id == outbox.c.table_id, log.c.seq == outbox.c.seq)
    rows = select(outbox.c.table_id, outbox.c.seq).where(outbox.c.at < before, stored)
    return [Place(*row) for row in db.execute(rows.order_by(outbox.c.seq))]


def remove(db: Connection, places: Collection[Place]) -> None:
    # Naming the tables as well lets SQLite use its index.
    theirs = outbox.c.table_id.in_({place.table_id for place in places})
    db.execute(delete(outbox).where(theirs, tuple_(outbox.c.table_id, outbox.c.seq).in_(places)))
