"""Notices that the process was suspended, as when a laptop is closed, or starved of time."""

import asyncio
import logging
import time
from collections.abc import Callable

_LOOK_EVERY = 0.25
_PAUSE = 1.5

logger = logging.getLogger(__name__)


class Pauses:
    """Goes by the wall clock, as turn clocks do. The monotonic one may stop during sleep."""

    def __init__(self, on_pause: Callable[[], None]) -> None:
        self._on_pause, self._looked = on_pause, float("inf")

    def check(self) -> None:
        """Call it before acting on a deadline too: after a pause, any timer may fire first."""
        now = time.time()
        seconds, self._looked = now - self._looked, now
        if seconds > _PAUSE:
            logger.warning("the server was paused", extra={"seconds": round(seconds, 1)})
            self._on_pause()

    async def watch(self) -> None:
        while True:
            self.check()
            await asyncio.sleep(_LOOK_EVERY)
