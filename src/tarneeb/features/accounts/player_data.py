"""What a feature that keeps data about players must be able to do with it."""

from collections.abc import AsyncIterator, Mapping
from datetime import UTC, datetime

from sqlalchemy import Connection, Table, delete, literal, select, tuple_

from tarneeb.server.core import Server
from tarneeb.store.database import insert

_ROWS_AT_ONCE = 500


class PlayerData:
    """One feature's part in a download, an erasure and a merge. `app` lists them all.

    A crash can interrupt an erasure or a merge, so `erase` and `move` must be safe to repeat.
    """

    def __init__(self, server: Server) -> None:
        self.server = server

    async def export(self, player_id: str) -> Mapping[str, object | AsyncIterator[str]]:
        """Fields for the player's download. A long list may be an iterator of its items' JSON."""
        return {}

    async def erase(self, player_id: str) -> None:
        """Deletes what is kept about the player."""

    async def shut_out(self, player_id: str) -> None:
        """Deletes whatever could sign the player in again. It comes before the erasure."""

    async def preview_merge(self, old_id: str, into_id: str) -> Mapping[str, object]:
        """Fields of `merging.Joining`, which tells someone what a merge would bring along."""
        return {}

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        """Gives what is kept under a merged id to the player whom that id now leads to."""

    async def delete_rows(self, player_id: str, *tables: Table) -> None:
        """A few at a time, since a move may have to wait for one statement."""
        for rows in tables:
            while await self.server.database.run(_delete_some, rows, player_id):
                pass


def _delete_some(db: Connection, rows: Table, player_id: str) -> bool:
    some = select(*rows.primary_key).filter_by(player_id=player_id).limit(_ROWS_AT_ONCE)
    deleted = db.execute(delete(rows).where(tuple_(*rows.primary_key).in_(some))).rowcount
    return deleted == _ROWS_AT_ONCE


def move_rows(db: Connection, rows: Table, old_id: str, into_id: str) -> None:
    """For a table with `player_id` in its key. Where both players have a row, `into_id`'s stays."""
    moved = [literal(into_id) if column.name == "player_id" else column for column in rows.c]
    theirs = select(*moved).where(rows.c.player_id == old_id).order_by(*rows.primary_key)
    db.execute(insert(db, rows).from_select(list(rows.c), theirs).on_conflict_do_nothing())
    db.execute(delete(rows).filter_by(player_id=old_id))


def exported_time(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
