"""When to collect garbage: a full collection walks every socket, freezing all tables."""

import ctypes
import gc
import sys
import time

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

    def opened(self) -> None:
        self._open += 1

    def closed(self) -> None:
        self._open -= 1
        self._left_behind += 1

    def collect_if_due(self) -> None:
        if self._left_behind > _WORTH_COLLECTING + 2 * self._open or time.monotonic() > self._due:
            self._left_behind, self._due = 0, time.monotonic() + _AT_LEAST_EVERY
            gc.collect()
            # glibc keeps what is freed unless asked; other C libraries have no such call.
            if sys.platform == "linux" and (
                trim := getattr(ctypes.CDLL(None), "malloc_trim", None)
            ):
                trim(0)
