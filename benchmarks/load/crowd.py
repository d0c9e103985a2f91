"""A crowd of tables, each making a move every two seconds."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TypeVar

from benchmarks.load.servers import Running
from benchmarks.load.tables import Table

MOVE_EVERY = 2.0
T = TypeVar("T")


async def each(items: Iterable[T], work: Callable[[T], Awaitable[object]], at_once: int) -> None:
    remaining = iter(items)

    async def worker() -> None:
        for item in remaining:
            await work(item)

    await asyncio.gather(*(worker() for _ in range(at_once)))


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]


async def measure(
    server: Running, make: Callable[[int], Table], players: int, seconds: float
) -> dict[str, float]:
    idle = server.memory()
    tables = [make(server.port) for _ in range(players // 4)]
    waits: list[float] = []
    stop_at = float("inf")

    async def play(table: Table) -> None:
        due = time.monotonic() + random.uniform(0, MOVE_EVERY)
        while due < stop_at:
            await asyncio.sleep(due - time.monotonic())
            waits.append(await table.move())
            due += MOVE_EVERY

    async def seat(table: Table) -> None:
        await table.open()
        # Spread the tables through a hand, since a state grows as cards are played.
        for _ in range(random.randrange(40)):
            await table.move()

    # Nobody plays until all are seated. On a slow machine, play would leave no time for seating.
    await each(tables, seat, at_once=50)
    async with asyncio.TaskGroup() as playing:
        for table in tables:
            playing.create_task(play(table))
        await asyncio.sleep(2 * MOVE_EVERY)
        waits.clear()
        cpu = server.cpu_seconds()
        await asyncio.sleep(seconds)
        cpu, measured, busy = server.cpu_seconds() - cpu, waits.copy(), server.memory()
        stop_at = 0.0
    await each(tables, lambda table: table.close(), at_once=50)
    return {
        "moves_a_second": len(measured) / seconds,
        "cpu_us_a_move": 1e6 * cpu / len(measured),
        "kb_a_socket": (busy - idle) / players / 1024,
        "p50_ms": 1000 * percentile(measured, 0.5),
        "p99_ms": 1000 * percentile(measured, 0.99),
        "idle_mb": idle / 2**20,
        "busy_mb": busy / 2**20,
    }
