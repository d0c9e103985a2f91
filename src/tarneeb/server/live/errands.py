"""Trips to the database that nobody waits for, tried again until it answers."""

import asyncio
from collections.abc import Awaitable, Callable

from tarneeb.store.errors import StoreError

Errand = Callable[[], Awaitable[object]]
_RETRY_SECONDS = 0.5


class Errands:
    """Runs one at a time. An errand asked for twice before it begins is run once."""

    def __init__(self, spawn: Callable[[Awaitable[None]], asyncio.Task[None]]) -> None:
        self._spawn = spawn
        self._wanted: set[Errand] = set()
        self.busy = False

    def add(self, *errands: Errand) -> None:
        self._wanted.update(errands)
        if not self.busy:
            self.busy = True
            self._spawn(self._run())

    async def _run(self) -> None:
        try:
            while self._wanted:
                errand = self._wanted.pop()
                try:
                    await errand()
                except StoreError:
                    self._wanted.add(errand)
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self.busy = False
