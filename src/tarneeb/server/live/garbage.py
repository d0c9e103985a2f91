"""When to collect garbage: a full collection walks every socket, freezing all tables."""

import asyncio
import ctypes
import gc
import itertools
import sys
import time

_YOUNG_SECONDS = 0.2
_NEVER = 10**9
_WORTH_COLLECTING = 100
_AT_LEAST_EVERY = 3600


class GarbageCollector:
    """Collects in full only once more has been left behind than is in use, or hourly."""

    def __init__(self) -> None:
        self._open = self._left_behind = 0
        self._due = time.monotonic() + _AT_LEAST_EVERY

    @staticmethod
    def take_over() -> None:
        gc.collect()
        gc.freeze()
        gc.set_threshold(5_000, 2, _NEVER)
        gc.enable()

    @staticmethod
    async def keep_young_few() -> None:
        """Python waits until 5,000 more objects are made than freed. In steady play that is long
        enough for every table's state to be young at once, and looking at them all takes 50 ms."""
        for generation in itertools.cycle((0, 0, 0, 1)):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(generation)

    def opened(self) -> None:
        self._open += 1

    def closed(self) -> None:
        self._open -= 1
        self._left_behind += 1

    def left_nothing(self) -> None:
        """The last to close was so brief that the young generations will collect it."""
        self._left_behind -= 1

    def collect_if_due(self) -> None:
        if self._left_behind > _WORTH_COLLECTING + 2 * self._open or time.monotonic() > self._due:
            self._left_behind, self._due = 0, time.monotonic() + _AT_LEAST_EVERY
            gc.collect()
            # glibc keeps what is freed unless asked; other C libraries have no such call.
            if sys.platform == "linux" and (
                trim := getattr(ctypes.CDLL(None), "malloc_trim", None)
            ):
                trim(0)
