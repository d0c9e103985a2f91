"""Tables that the server's operator has closed, and players barred from the server."""

import time

from sqlalchemy import Connection, delete, select

from tarneeb.store.database import insert
from tarneeb.store.schema.core import bans


def ban(db: Connection, target: str) -> None:
    db.execute(insert(db, bans).values(target=target, at=time.time()).on_conflict_do_nothing())


def lift(db: Connection, target: str) -> None:
    db.execute(delete(bans).filter_by(target=target))


def banned(db: Connection) -> frozenset[str]:
    """The ids of tables and of players, which are never alike."""
    return frozenset(db.scalars(select(bans.c.target)))
