"""This node's copy of a table. A change is applied to it only after the log has stored it."""

import time
from collections.abc import Callable

from tarneeb.server import metrics
from tarneeb.server.game_events import GameEvents, changes_seats, event_of
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Log
from tarneeb.store.sittings import note_sitting, sitters_of
from tarneeb.tables.events import Change, Event
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table, changed

Decision = Callable[[Table], list[Event]]


class StoredTable:
    """Gives `on_change` each change's events. Only one `commit` or `catch_up` may run at once."""

    def __init__(
        self,
        table_id: str,
        table: Table,
        database: Database,
        log: Log,
        game_events: GameEvents,
        on_change: Callable[[list[Event]], None],
    ) -> None:
        self.id, self.table = table_id, table
        self._database, self._log, self._game_events = database, log, game_events
        self._on_change = on_change
        self._unconfirmed = False  # The last append failed, but may have been stored.

    async def commit(self, decision: Decision) -> None:
        """Stores what is decided. If another node got there first, reads its change and retries."""
        if self._unconfirmed:
            await self.catch_up()
        while True:
            try:
                events = decision(self.table)
            except RefusedError:
                # The client may have seen more, through another node, than this one has.
                if self._database.shared and await self.catch_up():
                    continue
                raise
            if not events or await self._append(Change(time.time(), events)):
                return
            metrics.RACES.inc()
            await self.catch_up()

    async def _append(self, change: Change) -> bool:
        """False if another node stored a change first."""
        seq = self.table.seq + 1
        table = changed(self.table, seq, change)
        if changes_seats(change) and (people := sitters_of(table)):
            await self._database.run_for_move(note_sitting, self.id, people, change.at)
        if event := event_of(self.id, change, table):
            await self._game_events.expect(event)
        self._unconfirmed = True
        try:
            won = await self._log.append(self.id, seq, change)
        except StoreError:
            # The write may have been stored all the same, so read it back.
            won = (await self._log.after(self.id, seq - 1))[:1] == [(seq, change)]
            if not won:
                raise
        self._unconfirmed = False
        if won:
            metrics.CHANGES.inc()
            metrics.STORE_SECONDS.observe(time.time() - change.at)
            self.table = table
            if event:
                self._game_events.stored(event)
            self._on_change(change.events)
        return won

    async def catch_up(self) -> bool:
        """Applies the changes that other nodes have stored. True if there were any."""
        entries = await self._log.after(self.id, self.table.seq)
        self._unconfirmed = False
        for seq, change in entries:
            self.table = changed(self.table, seq, change)
            self._on_change(change.events)
        return bool(entries)
