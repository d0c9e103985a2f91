"""The tables that this node holds in memory: opening, loading and unloading them."""

import asyncio
import contextlib
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator
from weakref import WeakKeyDictionary

from tarneeb.server import metrics
from tarneeb.server.live.garbage import GarbageCollector
from tarneeb.server.live.table import LiveTable, Services
from tarneeb.server.people import Bans
from tarneeb.store import sittings
from tarneeb.store.errors import StoreError
from tarneeb.store.log import ID, Entries, table_after
from tarneeb.tables.commands import Command, Merge
from tarneeb.tables.events import Change, Opened
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table, after

# Each takes a millisecond or two of every turn of the event loop, and holds its log in memory.
_REPLAYS_AT_ONCE = 2
_LOAD_SECONDS = 30


class TableRegistry:
    """Keeps one live copy of each table that is in use on this node."""

    def __init__(self, services: Services, bans: Bans) -> None:
        self._services, self._bans = services, bans
        self._tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._replaying = asyncio.Semaphore(_REPLAYS_AT_ONCE)
        self._users = Counter[str]()
        # How often players may have been merged, and that count when each table last checked.
        self._merges = 0
        self._merges_checked = WeakKeyDictionary[LiveTable, int]()
        self._garbage = GarbageCollector()
        metrics.TABLES.set_function(lambda: len(self._tables))

    async def open(self, opened: Opened, table_id: str | None = None) -> str:
        """Stores a new table and gives its id. An id that is opened twice is opened only once."""
        table_id, now = table_id or secrets.token_hex(10), time.time()
        run = self._services.database.run
        await run(sittings.note_opening, table_id, now)
        if people := sittings.sitters_of(after(None, opened, now)):
            await run(sittings.note_sitting, table_id, people, now)
        await self._services.log.append(table_id, 1, Change(now, [opened]))
        return table_id

    def live(self) -> list[LiveTable]:
        return list(self._tables.values())

    def get(self, table_id: str) -> LiveTable | None:
        """The live copy, if the table is in memory."""
        return self._tables.get(table_id)

    async def exists(self, table_id: str) -> bool:
        return table_id in self._tables or await self._services.log.has(table_id)

    async def visitors(self, table_id: str) -> set[str]:
        """Who is connected to a table through any node. It loads nothing."""
        if live := self._tables.get(table_id):
            return set(live.presence.here)
        return set(await self._services.bus.visitors_elsewhere(table_id))

    async def entries(self, table_id: str) -> Entries:
        """The log of the table's latest game."""
        entries = await self._services.log.current_game(table_id) if ID.fullmatch(table_id) else []
        if not entries:
            raise RefusedError("not_found", "there is no such table")
        return entries

    async def read(self, table_id: str) -> Table:
        """The table as it stands, without keeping it in memory."""
        self._bans.check(table=table_id)
        if live := self._tables.get(table_id):
            return live.table
        return await self._replay(table_id)

    async def _replay(self, table_id: str) -> Table:
        table = await table_after(await self.entries(table_id))
        assert table is not None
        return table

    async def _load(self, table_id: str) -> None:
        try:
            async with asyncio.timeout(_LOAD_SECONDS), self._replaying:
                live = LiveTable(table_id, await self._replay(table_id), self._services)
            await live.refresh_presence()
            self._tables[table_id] = live
            if self._services.database.shared:
                live.resync()  # Notices that came while it loaded were dropped.
        except TimeoutError:
            raise StoreError("too many tables are waiting to be read") from None
        finally:
            del self._loading[table_id]

    @contextlib.asynccontextmanager
    async def use(self, table_id: str) -> AsyncIterator[LiveTable]:
        """The live copy of a table, which stays in memory at least until the block ends."""
        self._bans.check(table=table_id)
        self._users[table_id] += 1
        self._garbage.opened()
        try:
            if table_id not in self._tables:
                if table_id not in self._loading:  # Its four sockets come back together.
                    self._loading[table_id] = asyncio.create_task(self._load(table_id))
                await asyncio.shield(self._loading[table_id])
            await self._apply_merges(self._tables[table_id])
            yield self._tables[table_id]
        finally:
            self._garbage.closed()
            self._users[table_id] -= 1
            if not self._users[table_id]:
                del self._users[table_id]

    async def handle_once(self, table_id: str, player: str, command: Command) -> None:
        """For one of many tables that nobody may be at, which would pile up in memory."""
        try:
            async with self.use(table_id) as live:
                await live.handle(player, command)
        finally:
            if table_id not in self._users and (kept := self.get(table_id)) and kept.idle:
                del self._tables[table_id]
            self._garbage.left_nothing()

    def restart_clocks(self) -> None:
        for live in self._tables.values():
            live.restart_clocks()

    def unload_the_idle(self) -> None:
        self._tables = {
            table_id: live
            for table_id, live in self._tables.items()
            if table_id in self._users or not live.idle
        }
        self._garbage.collect_if_due()

    def check_for_merges(self, player_id: str | None = None) -> None:
        """Each table checks when it is next used, and those that know this player do so now."""
        self._merges += 1
        for live in self._tables.values():
            if player_id in _ids_at(live.table):
                self._services.spawn(self._touch(live.id))

    async def _touch(self, table_id: str) -> None:
        with contextlib.suppress(RefusedError, StoreError):  # Its next user will try again.
            async with self.use(table_id):
                pass

    async def _apply_merges(self, live: LiveTable) -> None:
        """Runs before anyone joins, so that a merged player finds their seat under their new id."""
        if self._merges_checked.get(live) != (merges := self._merges):
            now = await self._services.players.current(_ids_at(live.table))
            for old_id, player in now.items():
                if player.id != old_id:
                    await live.handle(old_id, Merge(into=player.id))
            self._merges_checked[live] = merges


def _ids_at(table: Table) -> set[str]:
    return {*(person.id for _, person in table.people()), *table.barred, table.host or ""} - {""}
