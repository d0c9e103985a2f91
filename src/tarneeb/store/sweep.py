"""Clearing away expired aliases, old answers of bots, and tables that nobody ever started."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, exists, select

from tarneeb.store.schema import aliases, bot_answers, log, outbox, presence, sittings, unstarted

UNSTARTED_SECONDS = 7 * 24 * 3600
# Well beyond the time for which a daily deal can be begun.
_ANSWER_SECONDS = 60 * 24 * 3600
_SWEEP_AT_ONCE = 200


def sweep(db: Connection, now: float, in_use: Collection[str]) -> bool:
    """Deletes expired aliases, and tables that never started. True if there may be more."""
    db.execute(delete(aliases).where(aliases.c.expires < now))
    db.execute(delete(bot_answers).where(bot_answers.c.at < now - _ANSWER_SECONDS))
    old = select(unstarted.c.table_id).where(unstarted.c.opened < now - UNSTARTED_SECONDS)
    table_ids = db.scalars(old.limit(_SWEEP_AT_ONCE)).all()
    for table_id in table_ids:
        if table_id in in_use or db.scalar(select(exists().where(presence.c.table_id == table_id))):
            db.execute(unstarted.update().filter_by(table_id=table_id).values(opened=now))
            continue
        started = exists().where(log.c.table_id == table_id, log.c.game_id.is_not(None))
        if not db.scalar(select(started)):
            for rows in (log, sittings, outbox):
                db.execute(delete(rows).filter_by(table_id=table_id))
        db.execute(delete(unstarted).filter_by(table_id=table_id))
    return len(table_ids) == _SWEEP_AT_ONCE
