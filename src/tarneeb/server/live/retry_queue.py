"""Database work that nobody waits for, which is tried again until the database answers."""

import asyncio
from collections.abc import Awaitable, Callable

from tarneeb.server.tasks import Spawn
from tarneeb.store.errors import StoreError

Job = Callable[[], Awaitable[object]]
_RETRY_SECONDS = 0.5


class RetryQueue:
    """Runs one job at a time. A job that is added twice before it begins is run once."""

    def __init__(self, spawn: Spawn) -> None:
        self._spawn = spawn
        self._wanted: set[Job] = set()
        self.busy = False

    def add(self, *jobs: Job) -> None:
        self._wanted.update(jobs)
        if not self.busy:
            self.busy = True
            self._spawn(self._run())

    async def _run(self) -> None:
        try:
            while self._wanted:
                job = self._wanted.pop()
                try:
                    await job()
                except StoreError:
                    self._wanted.add(job)
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self.busy = False
