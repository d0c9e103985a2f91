"""Threads that do database work for the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

TIMEOUT_SECONDS = 5  # After this, a silent database counts as unreachable.


class Threads:
    """Work times out when the database is silent, and not because it has a long queue before it."""

    def __init__(self, count: int, name: str) -> None:
        self._pool = ThreadPoolExecutor(count, name)
        self._answered = 0.0

    async def run(self, work: Callable[[], T]) -> T:
        loop, began = asyncio.get_running_loop(), list[float]()

        def call() -> T:
            began.append(time.monotonic())
            answer = work()
            self._answered = time.monotonic()
            return answer

        timer: asyncio.TimerHandle

        def check() -> None:
            nonlocal timer
            left = (began[0] if began else self._answered) + TIMEOUT_SECONDS - time.monotonic()
            if left > 0:
                timer = loop.call_later(left, check)
            else:
                limit.reschedule(0)

        async with asyncio.timeout(None) as limit:
            timer = loop.call_later(TIMEOUT_SECONDS, check)
            try:
                return await loop.run_in_executor(self._pool, call)
            finally:
                timer.cancel()

    def close(self, wait: bool) -> None:
        self._pool.shutdown(wait=wait, cancel_futures=True)
