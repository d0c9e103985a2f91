"""What Today and Me cost on a server with many players, and what they cost other tables."""

import asyncio
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from random import Random

import httpx
from msgspec import json
from sqlalchemy import Connection

from benchmarks.load import servers
from benchmarks.load.tables import TarneebTable
from tarneeb.features.accounts import players
from tarneeb.features.accounts.schema import players as player_rows
from tarneeb.features.daily.days import DAY
from tarneeb.features.daily.deals import DailyDeal, Outcome, Slot, store
from tarneeb.features.daily.schema import daily_attempts, daily_totals
from tarneeb.features.puzzles.schema import studied_hands
from tarneeb.features.ratings.schema import performances
from tarneeb.store.database import Database

READER_GAMES, READER_DAYS = 1000, 365
READINGS = 50
_TOKEN = "the reader"


def pages(today: date) -> dict[str, list[str]]:
    """The requests that each page makes."""
    return {
        "today": ["/app/daily/today/classic", "/app/puzzles/progress/tarneeb"],
        "deal": [f"/app/daily/{today}/classic/1"],
        "me": ["/app/ratings/tarneeb", "/app/puzzles/costs/tarneeb", "/app/me/keys"],
        "all_standings": [f"/api/v1/daily/{today}/classic"],
    }


def fill(db: Connection, size: int, today: date) -> None:
    """A tenth of the players have played all six of today's deals, and each has a rated game."""
    rng, ids = Random(0), [f"{number:016x}" for number in range(size)]
    reader, attempts, totals = ids[0], [], []
    for who in ids[: size // 10]:
        gains = [round(rng.gauss(-2, 7)) for _ in range(6)]
        key = {"player_id": who, "day": str(today), "preset": "classic"}
        totals.append(
            key | {"total": sum(gains), "played": 6, "points": json.encode(gains).decode()}
        )
        attempts += [key | row for row in _attempts(who, gains)]
    totals += [totals[0] | {"day": str(today - n * DAY)} for n in range(1, READER_DAYS)]
    games = [(who, "one") for who in ids] + [(reader, str(n)) for n in range(READER_GAMES)]
    played = [
        {"player_id": w, "game_id": g, "game": "tarneeb", "at": time.time()} for w, g in games
    ]
    rated = {"version": 1, "weight": 1, "weighted": 1500, "walked_out": False}
    cards = {"deals": 8, "points": 80, "aces": 8, "longest": 39}
    studied = [
        row | {"hand": hand, "costs": '{"leads": 1.5}'}
        for row in played[size:]
        for hand in range(8)
    ]
    db.exec_driver_sql("BEGIN")
    db.execute(player_rows.insert(), [{"id": who, "name": "Guest", "created": 0} for who in ids])
    db.execute(daily_attempts.insert(), attempts)
    db.execute(daily_totals.insert(), totals)
    db.execute(performances.insert(), [row | rated | cards for row in played])
    db.execute(studied_hands.insert(), studied)
    store(db, Slot(today, "classic", 1), DailyDeal(0, (), "SA", Outcome(0, 7, "S", 1, 7, 7)))
    players.add_token(db, reader, _TOKEN)
    db.exec_driver_sql("COMMIT")
    if db.dialect.name != "sqlite":
        db.exec_driver_sql("VACUUM ANALYZE")  # As PostgreSQL soon would by itself.


def _attempts(who: str, gains: list[int]) -> Iterator[dict[str, object]]:
    for number, gain in enumerate(gains, 1):
        outcome = json.encode(Outcome(0, 7, "S", 1, 7, 7 + gain)).decode()
        result = {"game_id": "", "gain": gain, "outcome": outcome}
        yield {"number": number, "table_id": f"{who} {number}", "begun": 0, "ranked": True} | result


async def measure(url: str, size: int) -> dict[str, dict[str, float]]:
    today = date.today()
    with closing(Database(url)) as database, database.engine.connect() as db:
        fill(db, size, today)
    with servers.tarneeb(database=url) as server:
        table = TarneebTable(server.port)
        await table.open()
        address, me = f"http://127.0.0.1:{server.port}", {"authorization": f"Bearer {_TOKEN}"}
        async with httpx.AsyncClient(base_url=address, headers=me, trust_env=False) as http:
            asked = {"nothing": [], **pages(today)}
            figures = {page: await _beside_moves(http, asked[page], table) for page in asked}
        await table.close()
    return figures


async def _beside_moves(
    http: httpx.AsyncClient, paths: list[str], table: TarneebTable
) -> dict[str, float]:
    """One reader loads the page again and again, while a table makes a move every 10 ms."""
    loads: list[float] = []

    async def read() -> None:
        for _ in range(READINGS):
            began = time.perf_counter()
            for path in paths:
                (await http.get(path)).raise_for_status()
            loads.append(time.perf_counter() - began)
            await asyncio.sleep(0.02)

    reading, moves = asyncio.create_task(read()), []
    while not reading.done():
        moves.append(await table.move())
        await asyncio.sleep(0.01)
    await reading
    return {
        f"{name}_{kind}_ms": 1000 * of(times)
        for name, times in (("page", loads), ("move", moves))
        for kind, of in (("median", statistics.median), ("worst", max))
    }
