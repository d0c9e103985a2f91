"""The parts of the server that every feature stands on."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable

from tarneeb.server.address import Address
from tarneeb.server.game_events import GameEvents
from tarneeb.server.limits import Limits
from tarneeb.server.live.notices import Notices
from tarneeb.server.live.pauses import Pauses
from tarneeb.server.live.registry import TableRegistry
from tarneeb.server.live.table import Services
from tarneeb.server.people import Bans, Directory, Ratings
from tarneeb.server.seals import Seals
from tarneeb.server.settings import Settings
from tarneeb.server.tasks import Tasks
from tarneeb.server.workers.pool import WorkerPool
from tarneeb.server.workers.repeatable import RepeatableBot
from tarneeb.store.bus import Bus
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.health import Health
from tarneeb.store.log import Log
from tarneeb.store.postgres_bus import PostgresBus
from tarneeb.store.sqlite import checkpoint
from tarneeb.store.sweep import sweep

_CHECKPOINT_SECONDS = 1.0
_TIDY_SECONDS = 5.0
_SWEEP_SECONDS = 3600.0


class Server:
    """One node's database, live tables, workers and limits. It knows of no feature."""

    def __init__(
        self,
        settings: Settings,
        address: Address,
        database: Database,
        players: Directory,
        bans: Bans,
        ratings: Ratings,
    ) -> None:
        self.settings, self.address = settings, address
        self.database, self.players, self.bans = database, players, bans
        self.log, self.limits = Log(database), Limits(settings.rate_limits)
        self.workers, self.tasks = WorkerPool(settings.workers), Tasks()
        self.repeatable_bot = RepeatableBot(database, self.workers)
        self.ratings, self.seals = ratings, Seals()
        self.game_events = GameEvents(database, self.log)
        self._bus = PostgresBus(database) if database.shared else Bus()
        self._pauses = Pauses(lambda: self.tables.restart_clocks())
        services = Services(
            database,
            self.log,
            self._bus,
            self.game_events,
            players,
            ratings,
            self.workers,
            self.repeatable_bot,
            self.limits,
            self._pauses,
            self.tasks.spawn,
        )
        self.tables = TableRegistry(services, bans)
        self.notices = Notices(self._bus, self.tables)
        self.health = Health(database)

    @contextlib.asynccontextmanager
    async def running(self, jobs: Iterable[Callable[[], Awaitable[None]]]) -> AsyncIterator[None]:
        """Runs the server's own background jobs, and these, until the block ends."""
        await self.bans.refresh()
        self.tasks.spawn(self._bus.listen(self.notices))
        own = self.workers.run, self.game_events.run, self._pauses.watch, self._keep_tidy
        for job in (*own, self._keep_checkpointed, *jobs):
            self.tasks.spawn(job())
        try:
            yield
        finally:
            await self.tasks.cancel_all()
            with contextlib.suppress(StoreError):
                await self._bus.close()

    async def _keep_checkpointed(self) -> None:
        while not self.database.shared:
            await asyncio.sleep(_CHECKPOINT_SECONDS)
            with contextlib.suppress(StoreError):
                await self.database.run(checkpoint)

    async def _keep_tidy(self) -> None:
        sweep_at = 0.0
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            self.limits.forget_the_idle()
            self.tables.unload_the_idle()
            if (now := time.time()) >= sweep_at:
                with contextlib.suppress(StoreError):
                    in_use = {live.id for live in self.tables.live()}
                    if not await self.database.run(sweep, now, in_use):
                        sweep_at = now + _SWEEP_SECONDS
