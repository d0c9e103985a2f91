"""A cached table, kept true to its log. Nothing becomes the table's state before it is stored."""

import contextlib
import time
from collections.abc import Callable

from tarneeb.club import history
from tarneeb.club.sittings import note_sitting
from tarneeb.server import metrics
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Log
from tarneeb.tables.events import Change, Event, Merged, Opened, Seated
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table, changed

Decision = Callable[[Table], list[Event]]


class StoredTable:
    """Its caller takes turns: one `commit` or `catch_up` at a time."""

    def __init__(
        self, table_id: str, table: Table, database: Database, log: Log, moved: Callable[[], None]
    ) -> None:
        self.id, self.table = table_id, table
        self._database, self._log, self._moved = database, log, moved
        self._in_doubt = False

    async def commit(self, decision: Decision) -> None:
        """Stores what is decided. If another node got there first, reads its change and retries."""
        if self._in_doubt:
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
        seq = self.table.seq + 1
        table = changed(self.table, seq, change)
        if any(isinstance(event, Seated | Opened | Merged) for event in change.events):
            await self._note_people(table, change.at)
        self._in_doubt = True
        try:
            won = await self._log.append(self.id, seq, change)
        except StoreError:
            # It may have landed all the same, and only the log knows.
            won = (await self._log.after(self.id, seq - 1))[:1] == [(seq, change)]
            if not won:
                raise
        self._in_doubt = False
        if won:
            metrics.CHANGES.inc()
            metrics.STORE_SECONDS.observe(time.time() - change.at)
            before, self.table = self.table, table
            self._moved()
            if table.game.to_act is None and before.game.to_act is not None:
                await self._sum_up_if_won(table)
        return won

    async def _note_people(self, table: Table, at: float) -> None:
        """Before the log, so that no crash can hide a game from its players."""
        people = [person.id for _, person in table.people()]
        if people and not table.practice:
            await self._database.run(note_sitting, self.id, people, at)
            if table.status == "playing":
                await self._database.run(history.note_game, self.id, table, at)

    async def _sum_up_if_won(self, table: Table) -> None:
        if table.game_id and table.status == "finished":
            with contextlib.suppress(StoreError):  # The first look at it will replay it instead.
                await self._database.run(history.sum_up, table)

    async def catch_up(self) -> bool:
        """True if the log held anything new."""
        entries = await self._log.after(self.id, self.table.seq)
        self._in_doubt = False
        for seq, change in entries:
            self.table = changed(self.table, seq, change)
            self._moved()
        return bool(entries)
