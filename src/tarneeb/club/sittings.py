"""Which tables a player may want back, and clearing away those that nobody does."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, exists, literal, select

from tarneeb.store.database import insert
from tarneeb.store.schema.core import aliases, log, presence, sittings, unstarted

UNSTARTED_SECONDS = 7 * 24 * 3600
_SWEEP_AT_ONCE = 200


def note_opening(db: Connection, table_id: str, at: float) -> None:
    db.execute(insert(db, unstarted).values(table_id=table_id, opened=at).on_conflict_do_nothing())


def note_sitting(db: Connection, table_id: str, player_ids: Collection[str], at: float) -> None:
    rows = [{"table_id": table_id, "player_id": player, "at": at} for player in sorted(player_ids)]
    upsert = insert(db, sittings).values(rows)
    db.execute(upsert.on_conflict_do_update(index_elements=sittings.primary_key, set_={"at": at}))


def recent_tables(db: Connection, player_id: str, count: int | None) -> list[str]:
    mine = select(sittings.c.table_id).filter_by(player_id=player_id)
    return list(db.scalars(mine.order_by(sittings.c.at.desc()).limit(count)))


def forget(db: Connection, player_id: str, table_ids: Collection[str], now: float) -> None:
    """Spares a fresh sitting, since it is noted just before the log shows it."""
    settled = sittings.c.table_id.in_(table_ids), sittings.c.at < now - 10
    db.execute(delete(sittings).filter_by(player_id=player_id).where(*settled))


def move(db: Connection, old_id: str, into_id: str) -> None:
    theirs = select(sittings.c.table_id, literal(into_id), sittings.c.at)
    theirs = theirs.where(sittings.c.player_id == old_id).order_by(sittings.c.table_id)
    db.execute(insert(db, sittings).from_select(list(sittings.c), theirs).on_conflict_do_nothing())
    moved = select(sittings.c.table_id).filter_by(player_id=into_id).correlate(None)
    db.execute(delete(sittings).filter_by(player_id=old_id).where(sittings.c.table_id.in_(moved)))


def erase(db: Connection, player_id: str) -> None:
    db.execute(delete(sittings).filter_by(player_id=player_id))


def sweep(db: Connection, now: float, in_use: Collection[str]) -> bool:
    """Deletes expired aliases, and tables that never started. True if there may be more."""
    db.execute(delete(aliases).where(aliases.c.expires < now))
    old = select(unstarted.c.table_id).where(unstarted.c.opened < now - UNSTARTED_SECONDS)
    table_ids = db.scalars(old.limit(_SWEEP_AT_ONCE)).all()
    for table_id in table_ids:
        if table_id in in_use or db.scalar(select(exists().where(presence.c.table_id == table_id))):
            db.execute(unstarted.update().filter_by(table_id=table_id).values(opened=now))
            continue
        started = exists().where(log.c.table_id == table_id, log.c.game_id.is_not(None))
        if not db.scalar(select(started)):
            db.execute(delete(log).filter_by(table_id=table_id))
            db.execute(delete(sittings).filter_by(table_id=table_id))
        db.execute(delete(unstarted).filter_by(table_id=table_id))
    return len(table_ids) == _SWEEP_AT_ONCE
