"""What each kind of crowd costs another table, which meanwhile makes a move every 10 ms."""

import asyncio
import multiprocessing
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from multiprocessing.connection import Connection as Pipe
from pathlib import Path
from random import Random
from typing import TypeAlias

import httpx
import uvloop
from msgspec import json
from sqlalchemy import Connection

from benchmarks.load import servers
from benchmarks.load.crowd import each
from benchmarks.load.long_games import Copier
from benchmarks.load.tables import TarneebTable, open_socket, post
from tarneeb.coach.verdicts import Judgement, Option, Reason
from tarneeb.features.accounts import players
from tarneeb.features.history import index
from tarneeb.features.reviews import analyses
from tarneeb.features.reviews.replays import moments
from tarneeb.store import sittings
from tarneeb.store.database import Database
from tarneeb.tables.table import Table

Figures: TypeAlias = dict[str, float]
_A_GAME, _HUNDRED_HANDS = 500, 5500


def _keep_moving(port: int, pipe: Pipe) -> None:
    async def play() -> None:
        await (table := TarneebTable(port)).open()
        pipe.send("ready")
        waits = []
        while not pipe.poll():
            waits.append(await table.move())
            await asyncio.sleep(0.01)
        pipe.send(max(waits))

    uvloop.run(play())


@asynccontextmanager
async def _beside_a_table(server: servers.Running) -> AsyncIterator[Figures]:
    """The table is in a process of its own, so that the crowd's client cannot delay it."""
    ours, theirs = multiprocessing.Pipe()
    other = multiprocessing.get_context("spawn").Process(
        target=_keep_moving, args=(server.port, theirs), daemon=True
    )
    other.start()
    await asyncio.to_thread(ours.recv)
    figures, began, cpu = Figures(), time.perf_counter(), server.cpu_seconds()
    yield figures
    figures |= {"seconds": time.perf_counter() - began, "cpu_seconds": server.cpu_seconds() - cpu}
    ours.send("stop")
    figures["worst_move_ms"] = 1000 * await asyncio.to_thread(ours.recv)
    other.join()


@contextmanager
def _filling(path: Path) -> Iterator[Connection]:
    with closing(Database(f"sqlite:///{path}")) as database, database.engine.connect() as db:
        db.exec_driver_sql("BEGIN")
        yield db
        db.exec_driver_sql("COMMIT")


def _client(server: servers.Running, token: str = "") -> httpx.AsyncClient:
    headers = {"authorization": f"Bearer {token}"} if token else {}
    url = f"http://127.0.0.1:{server.port}"
    return httpx.AsyncClient(base_url=url, headers=headers, timeout=300, trust_env=False)


async def seekers(path: Path, count: int = 1000) -> Figures:
    """Each waits for a friend who never comes, since any other four would be seated at once."""
    with _filling(path) as db:
        tokens = [players.create(db, "")[1] for _ in range(count)]
    with servers.tarneeb(database=path) as server:
        rng, until = Random(0), time.monotonic() + 25

        async def seek(token: str) -> None:
            await asyncio.sleep(rng.uniform(0, 5))
            ticket = (await post(server.port, "/app/match", {"with_friend": True}, token))["ticket"]
            while time.monotonic() < until:
                answer = await post(server.port, f"/app/match/{ticket}", {}, token)
                await asyncio.sleep(answer.get("again_ms", 1000) / 1000)

        async with _beside_a_table(server) as figures:
            await asyncio.gather(*map(seek, tokens))
    return figures


async def restart(path: Path, tables: int = 250) -> Figures:
    """Four sockets come back to each table, whose game is 1,000 moves old."""
    copier, seated, refusals = Copier(1000), [], list[bytes]()
    with _filling(path) as db:
        for _ in range(tables):
            guests = [players.create(db, "") for _ in range(4)]
            table_id, _ = copier.store(db, [guest.id for guest, _ in guests])
            seated += [(table_id, token) for _, token in guests]
    with servers.tarneeb(database=path) as server:
        sockets, rng = [], Random(0)

        async def come_back(table_id: str, token: str) -> None:
            await asyncio.sleep(rng.uniform(0, 2))  # As the page spreads its tries.
            sockets.append(
                socket := await open_socket(server.port, f"/api/v1/tables/{table_id}/socket")
            )
            await socket.send(
                json.encode({"type": "hello", "token": token, "patches": True}), text=True
            )
            if not (first := await socket.recv(False)).startswith(b'{"type":"state"'):
                refusals.append(first)

        async with _beside_a_table(server) as figures:
            await asyncio.gather(*(come_back(*seat) for seat in seated))
        await each(sockets, lambda socket: socket.close(), at_once=50)
    return figures | {"refused": len(refusals)}


def _keep_reviews(db: Connection, table: Table, keys: set[str]) -> None:
    """Of the size that the coach makes them, for each of seat 0's finished hands."""
    reason = Reason("size", "A sentence of the usual length. " * 3, "جملة بالطول المعتاد. " * 4)
    judged = Judgement("SA", "SA", "good", 0, 0, 0.5, reason, (Option("SA", 1.25, 0.5),) * 4)
    for at, hand in enumerate(table.game.hands[:-1]):
        if (key := analyses.key_of(hand, 0)) not in keys:
            keys.add(key)
            analyses.keep(db, key, [judged] * sum(now.to_act == 0 for now in moments(hand)), 0)
        analyses.note_loss(db, key, table.game_id or "", at, 0, 0)


def _give_a_past(path: Path, games: int, abandoned: bool) -> str:
    """Gives the player's token."""
    copier, keys = Copier(_A_GAME), set[str]()
    with _filling(path) as db:
        player, token = players.create(db, "Lina")
        for at in range(games):
            table_id, table = copier.store(db, [player.id])
            index.note_game(db, table_id, table, at)
            _keep_reviews(db, table, keys)
            if abandoned:
                sittings.note_sitting(db, table_id, [player.id], at)
            else:
                index.sum_up(db, table)
    return token


async def erasure(path: Path, games: int = 3000, abandoned: bool = False) -> Figures:
    token = _give_a_past(path, games, abandoned)
    with servers.tarneeb(database=path) as server, closing(sqlite3.connect(path)) as db:
        async with _client(server, token) as http, _beside_a_table(server) as figures:
            figures["answer_seconds"] = (
                (await http.post("/app/me/erase")).raise_for_status().elapsed.total_seconds()
            )
            while db.execute("SELECT 1 FROM players WHERE erasing_since > 0").fetchall():  # noqa: ASYNC110
                await asyncio.sleep(0.1)
    return figures


async def download(path: Path, games: int = 300) -> Figures:
    token = _give_a_past(path, games, abandoned=False)
    with servers.tarneeb(database=path) as server:
        async with _client(server, token) as http, _beside_a_table(server) as figures:
            answer = (await http.get("/app/me/data")).raise_for_status()
    return figures | {
        "sent_mb": answer.num_bytes_downloaded / 1e6,
        "file_mb": len(answer.content) / 1e6,
    }


async def review(path: Path, readers: int = 10) -> Figures:
    """Each opens a game of 100 hands, and one hand's review."""
    with _filling(path) as db:
        _, table = Copier(_HUNDRED_HANDS).store(db, [players.create(db, "")[0].id])
        _keep_reviews(db, table, set())
    with servers.tarneeb(database=path) as server:
        async with _client(server) as http, _beside_a_table(server) as figures:

            async def read(hand: int) -> None:
                (await http.get(f"/app/games/{table.game_id}/replay")).raise_for_status()
                wanted = {"game": table.game_id, "hand": hand, "seat": 0}
                (await http.post("/app/reviews", json=wanted)).raise_for_status()

            await asyncio.gather(*map(read, range(readers)))
    return figures


CASES: dict[str, Callable[[Path], Awaitable[Figures]]] = {
    "seekers": seekers,
    "restart": restart,
    "erasure": erasure,
    "abandoned": lambda path: erasure(path, abandoned=True),
    "download": download,
    "review": review,
}


async def measure(case: str) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        return await CASES[case](Path(folder, "stalls.db"))
