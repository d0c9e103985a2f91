"""Whether the database would take a move now."""

import asyncio
import time

from sqlalchemy import Connection

from tarneeb.store.database import Database, insert
from tarneeb.store.schema import aliases

_FRESH_SECONDS = 1.0


class Health:
    """A full or locked database can still be read, so it writes: at most once a second."""

    def __init__(self, database: Database) -> None:
        self._database, self._stale_at = database, 0.0
        self._trial: asyncio.Task[None] | None = None

    async def check(self) -> None:
        """Raises `StoreError` if not."""
        if self._trial is None or (self._trial.done() and time.monotonic() >= self._stale_at):
            self._stale_at = time.monotonic() + _FRESH_SECONDS
            self._trial = asyncio.create_task(self._database.run(_write))
        await asyncio.shield(self._trial)


def _write(db: Connection) -> None:
    """An alias that has already expired, which the sweep clears away."""
    now = {"expires": time.time() - 1}
    upsert = insert(db, aliases).values(alias="health", target="", **now)
    db.execute(upsert.on_conflict_do_update(index_elements=["alias"], set_=now))
