"""Tables that the server's operator has closed, and players barred from the server."""

import time

from sqlalchemy import Connection, delete, exists, literal, select

from tarneeb.features.moderation.schema import bans
from tarneeb.store.database import insert


def ban(db: Connection, target: str) -> None:
    db.execute(insert(db, bans).values(target=target, at=time.time()).on_conflict_do_nothing())


def lift(db: Connection, target: str) -> None:
    db.execute(delete(bans).filter_by(target=target))


def banned(db: Connection) -> frozenset[str]:
    """The ids of tables and of players, which are never alike."""
    return frozenset(db.scalars(select(bans.c.target)))


def move(db: Connection, old_id: str, into_id: str) -> None:
    ban = select(literal(into_id), bans.c.at).where(bans.c.target == old_id)
    db.execute(insert(db, bans).from_select(["target", "at"], ban).on_conflict_do_nothing())
    moved = exists(select(bans.alias()).filter_by(target=into_id))
    db.execute(delete(bans).filter_by(target=old_id).where(moved))
