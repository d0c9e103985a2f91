"""A write whose answer never came may have landed: the log decides what the player is told."""

import asyncio
import secrets
from contextlib import closing

import pytest

from tarneeb.server.game_events import GameEvents
from tarneeb.server.live.stored import StoredTable
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Log
from tarneeb.tables.events import Change, Seeded
from tarneeb.tables.opening import open_table
from tarneeb.tables.table import changed


class Unanswered(Log):
    lands = True

    async def append(self, *entry):
        if self.lands:
            await super().append(*entry)
        raise StoreError("the connection dropped")


@pytest.mark.parametrize("lands", [True, False])
def test_the_table_follows_the_log(database_url, lands):
    opened = Change(
        1.0, [open_table("lina", {}, ["me", *["easy"] * 3], "fast", None, secrets.token_hex)]
    )
    shown = []
    with closing(Database(database_url)) as database:
        log = Unanswered(database)
        log.lands = lands
        table, events = changed(None, 1, opened), GameEvents(database, log)
        stored = StoredTable("t", table, database, log, events, shown.append)
        commit = stored.commit(lambda table: [Seeded(0, "a" * 64)])
        if lands:
            asyncio.run(commit)
        else:
            with pytest.raises(StoreError):
                asyncio.run(commit)
    assert (stored.table.seq, len(shown)) == ((2, 1) if lands else (1, 0))
