"""What a move and opening a table cost as the stored games grow."""

import sqlite3
import statistics
import time
from contextlib import closing
from pathlib import Path

from benchmarks.load import servers
from benchmarks.load.crowd import each
from benchmarks.load.tables import TarneebTable

SAMPLE_TABLES = 100
SAMPLE_MOVES = 100
MOVES_IN_A_GAME = 500

_COPY = """
    WITH copy AS MATERIALIZED (SELECT lower(hex(randomblob(10))) AS id)
    INSERT INTO log SELECT copy.id, seq, iif(game_id IS NULL, NULL, copy.id || seq), change
    FROM copy, log WHERE table_id = ?
"""


async def store_games(database: Path, count: int) -> None:
    """Plays a game's worth of moves, and stores them again under `count` other ids."""
    with servers.tarneeb(database=database) as server:
        table = TarneebTable(server.port)
        await table.open()
        for _ in range(MOVES_IN_A_GAME):
            await table.move()
        await table.close()
    with closing(sqlite3.connect(database)) as db, db:
        db.executemany(_COPY, [[table.id]] * count)


async def measure(database: Path) -> dict[str, float]:
    async def play(table: TarneebTable) -> None:
        for _ in range(SAMPLE_MOVES):
            await table.move()

    with servers.tarneeb(database=database) as server:
        tables = [TarneebTable(server.port) for _ in range(SAMPLE_TABLES)]
        await each(tables, TarneebTable.open, at_once=10)
        cpu = server.cpu_seconds()
        await each(tables, play, at_once=10)
        cpu = server.cpu_seconds() - cpu
        await each(tables, TarneebTable.close, at_once=10)
    openings = []
    with servers.tarneeb(database=database) as server:
        for table in tables:
            table.port, table.sockets = server.port, []
            began = time.perf_counter()
            await table.join(table.tokens[0])
            openings.append(time.perf_counter() - began)
            await table.close()
    return {
        "cpu_us_a_move": 1e6 * cpu / (SAMPLE_TABLES * SAMPLE_MOVES),
        "median_opening_ms": 1000 * statistics.median(openings),
        "database_mb": database.stat().st_size / 2**20,  # noqa: ASYNC240
    }
