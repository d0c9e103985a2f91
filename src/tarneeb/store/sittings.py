"""An index beside the log: the tables at which each player may have a game to finish."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, literal, select

from tarneeb.store.database import insert
from tarneeb.store.schema import sittings, unstarted
from tarneeb.tables.table import Table


def note_opening(db: Connection, table_id: str, at: float) -> None:
    db.execute(insert(db, unstarted).values(table_id=table_id, opened=at).on_conflict_do_nothing())


def sitters_of(table: Table) -> list[str]:
    """The players under whom this table belongs in the index."""
    return [person.id for _, person in table.people() if table.purpose.resumable]


def note_sitting(db: Connection, table_id: str, player_ids: Collection[str], at: float) -> None:
    """Call before the log shows these players seated, so that no crash can hide a table."""
    rows = [{"table_id": table_id, "player_id": player, "at": at} for player in sorted(player_ids)]
    upsert = insert(db, sittings).values(rows)
    db.execute(upsert.on_conflict_do_update(index_elements=sittings.primary_key, set_={"at": at}))


def recent_tables(db: Connection, player_id: str, count: int | None) -> list[str]:
    mine = select(sittings.c.table_id).filter_by(player_id=player_id)
    return list(db.scalars(mine.order_by(sittings.c.at.desc()).limit(count)))


def forget(db: Connection, player_id: str, table_ids: Collection[str], now: float) -> None:
    """Deletes these sittings, but not a fresh one, which the log may not show yet."""
    settled = sittings.c.table_id.in_(table_ids), sittings.c.at < now - 10
    db.execute(delete(sittings).filter_by(player_id=player_id).where(*settled))


def move(db: Connection, old_id: str, into_id: str) -> None:
    theirs = select(sittings.c.table_id, literal(into_id), sittings.c.at)
    theirs = theirs.where(sittings.c.player_id == old_id).order_by(sittings.c.table_id)
    db.execute(insert(db, sittings).from_select(list(sittings.c), theirs).on_conflict_do_nothing())
    moved = select(sittings.c.table_id).filter_by(player_id=into_id).correlate(None)
    db.execute(delete(sittings).filter_by(player_id=old_id).where(sittings.c.table_id.in_(moved)))
