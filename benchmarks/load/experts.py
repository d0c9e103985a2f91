"""Many tables of one quick player and three expert bots, at normal pace."""

import asyncio
import contextlib
import random

from benchmarks.load.crowd import each
from benchmarks.load.servers import Running
from benchmarks.load.tables import TarneebTable

PLAYER_THINKS = 1.0


async def _play(table: TarneebTable) -> None:
    while True:
        state = await table.read(0)
        if state.status == "finished":
            await table.send(0, type="rematch")
        elif state.view and state.view.legal:
            await asyncio.sleep(random.uniform(0, 2 * PLAYER_THINKS))
            await table.act(0)
        elif state.view and state.view.phase == "over" and state.next_deal:
            await table.send(0, type="ready", deal=state.next_deal.number)
            await table.read(0)


async def measure(server: Running, count: int, seconds: float) -> dict[str, float]:
    while not server.metrics()["tarneeb_bot_workers"]:  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    tables = [TarneebTable(server.port, ("expert",) * 3, "normal") for _ in range(count)]
    playing = []

    async def seat(table: TarneebTable) -> None:
        await asyncio.sleep(random.uniform(0, 5))
        await table.open()
        playing.append(asyncio.create_task(_play(table)))

    await each(tables, seat, at_once=count)
    await asyncio.sleep(8)
    before = server.metrics()
    await asyncio.sleep(seconds)
    rise = {name: value - before.get(name, 0) for name, value in server.metrics().items()}
    for task in playing:
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task
    await each(tables, lambda table: table.close(), at_once=50)
    decisions, moves = (rise[f"tarneeb_bot_{of}_seconds_count"] for of in ("thought", "late"))
    return {
        "decisions_a_second": decisions / seconds,
        "mean_search_ms": 1000 * rise["tarneeb_bot_thought_seconds_sum"] / decisions,
        "left_to_the_rule_bot": rise["tarneeb_bot_fallbacks_total"],
        "mean_late_ms": 1000 * rise["tarneeb_bot_late_seconds_sum"] / moves,
        "percent_within_100_ms": 100 * rise["tarneeb_bot_late_seconds_bucket0.1"] / moves,
    }
