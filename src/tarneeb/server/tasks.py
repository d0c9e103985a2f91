"""Background tasks that end with the server."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias

Spawn: TypeAlias = Callable[[Awaitable[None]], asyncio.Task[None]]

logger = logging.getLogger(__name__)


class Tasks:
    """Unlike a task group, it logs a task's failure and lets the others run on."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Awaitable[None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("background work failed", exc_info=error)

    async def cancel_all(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
