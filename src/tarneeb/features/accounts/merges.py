"""Merging one player into another, in the database.

One statement decides a merge: from then on the old player's tokens and id lead to the other.
Every step after it can be repeated, so a merge that was cut short is finished by doing them again.
"""

import time
from collections.abc import Callable, Collection, Iterable

from sqlalchemy import Connection, delete, func, select

from tarneeb.features.accounts import players
from tarneeb.features.accounts.schema import players as rows
from tarneeb.features.accounts.schema import tokens
from tarneeb.store.schema import aliases

Move = Callable[[Connection, str, str], None]


def decide(db: Connection, old_id: str, into_id: str) -> bool:
    """False, and no change, unless they are two players and neither has been merged."""
    # Both are locked, in one order, or two players could each be merged into the other.
    pair = (
        select(rows.c.id)
        .where(rows.c.id.in_([old_id, into_id]), rows.c.merged_into.is_(None))
        .order_by(rows.c.id)
        .with_for_update()
        .cte("pair")
        .prefix_with("MATERIALIZED")
    )
    both = select(func.count()).select_from(pair).scalar_subquery() == 2
    merge = rows.update().where(rows.c.id == old_id, both)
    merge = merge.values(merged_into=into_id, merging_since=time.time())
    return bool(db.execute(merge.returning(rows.c.id)).all())


def move(db: Connection, old_id: str, moves: Iterable[Move]) -> None:
    """Gives all that is kept under a merged id to the player whom it leads to."""
    into = players.current(db, old_id)
    if into is None or into.id == old_id:
        return
    for move_data in moves:
        move_data(db, old_id, into.id)
    _move_name(db, old_id, into.id)
    db.execute(tokens.update().filter_by(player_id=old_id).values(player_id=into.id))
    # A link made for the old player was not meant to open the other's games.
    db.execute(delete(aliases).filter_by(target=old_id))
    led_here = (rows.c.id == old_id) | (rows.c.merged_into == old_id)
    db.execute(rows.update().where(led_here).values(merged_into=into.id))


def _move_name(db: Connection, old_id: str, into_id: str) -> None:
    """Gives the merged guest's name to the other player, unless that player has one."""
    if name := db.scalar(select(rows.c.name).filter_by(id=old_id)):
        db.execute(rows.update().filter_by(id=into_id, name="").values(name=name))
        db.execute(rows.update().filter_by(id=old_id).values(name=""))


def unsettled(db: Connection, before: float) -> list[str]:
    """The old ids of merges decided before that time, which may have left something behind."""
    return list(db.scalars(select(rows.c.id).where(rows.c.merging_since < before)))


def unsettled_among(db: Connection, old_ids: Collection[str]) -> list[str]:
    open_ = select(rows.c.id).where(rows.c.id.in_(old_ids), rows.c.merging_since.is_not(None))
    return list(db.scalars(open_))


def settle(db: Connection, old_id: str) -> None:
    db.execute(rows.update().filter_by(id=old_id).values(merging_since=None))
