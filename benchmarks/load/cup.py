"""64 scripted pairs play a Swiss on two nodes, one of which is killed in the middle of a round.

Each player notes the result that their own table showed them, and the standings must be exactly the
sum of those. An ordinary table moves every 10 ms, to show what a round's start costs it.
"""

import asyncio
import contextlib
import json
import time
from collections import Counter
from typing import Any

import httpx
from websockets.exceptions import WebSocketException

from benchmarks.load import servers
from benchmarks.load.tables import TarneebTable, open_socket

ROUNDS, KILLED_IN, HANDS = 5, 3, 2
_RETRY_SECONDS = 0.5


class Field:
    """The nodes that are alive, and what the players have seen."""

    def __init__(self, http: httpx.AsyncClient, ports: list[int]) -> None:
        self.http, self.ports, self.cup = http, ports, ""
        self.wins, self.points, self.moves = Counter[str](), Counter[str](), 0
        self.tables = set[str]()

    async def ask(
        self, at: int, method: str, path: str, token: str = "", body: object = None
    ) -> Any:
        port = self.ports[at % len(self.ports)]
        headers = {"authorization": f"Bearer {token}"} if token else {}
        url = f"http://127.0.0.1:{port}/api/v1/{path}"
        answer = await self.http.request(method, url, headers=headers, json=body)
        return answer.raise_for_status().json()

    async def play_match(self, at: int, player: dict[str, str]) -> None:
        table = (await self.ask(at, "GET", self.cup, player["token"]))["table"]
        self.tables.add(table)
        while True:
            with contextlib.suppress(OSError, WebSocketException):
                state = await self._play(self.ports[at % len(self.ports)], table, player["token"])
                break
            await asyncio.sleep(_RETRY_SECONDS)
        ours, theirs = (state["result"]["totals"][(state["you"] + side) % 2] for side in (0, 1))
        self.points[player["id"]] += ours - theirs
        self.wins[player["id"]] += 1 + (ours > theirs) - (ours < theirs)  # In halves.

    async def _play(self, port: int, table: str, token: str) -> Any:
        async with await open_socket(port, f"/api/v1/tables/{table}/socket") as socket:
            await socket.send(json.dumps({"type": "hello", "token": token}))
            answered = -1
            while (state := json.loads(await socket.recv())).get("status") != "finished":
                if (legal := (state.get("view") or {}).get("legal")) and state["ply"] > answered:
                    answered, self.moves = state["ply"], self.moves + 1
                    # Someone always bids 7, so that the deal is played.
                    action = "7" if "7" in legal else legal[0]
                    await socket.send(
                        json.dumps({"type": "act", "ply": answered, "action": action})
                    )
            return state


async def measure(url: str, pairs: int) -> dict[str, float]:
    with servers.tarneeb(database=url) as lasting, servers.tarneeb(database=url) as doomed:
        limits = httpx.Limits(max_connections=8)
        async with httpx.AsyncClient(trust_env=False, timeout=60, limits=limits) as http:
            field = Field(http, [lasting.port, doomed.port])
            organiser, players = await _enter(field, pairs)
            await (other := TarneebTable(lasting.port)).open()
            delays, began = list[float](), time.perf_counter()
            for number in range(1, ROUNDS + 1):
                delays += await _start_round(field, organiser, other)
                playing = asyncio.gather(*map(field.play_match, range(2 * pairs), players))
                if number == KILLED_IN:
                    await _kill_in_mid_round(field, doomed, pairs)
                await playing
                while (state := await field.ask(0, "GET", field.cup))["status"] == "playing":  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
            await other.close()
    wrong = sum(
        (2 * line["wins"], line["points"]) != (field.wins[who], field.points[who])
        for line in state["standings"]
        for who in line["players"]
    )
    if wrong or state["status"] != "finished" or len(field.tables) != ROUNDS * pairs // 2:
        raise SystemExit(f"{wrong} players' standings differ from their tables: {state}")
    return {
        "matches": len(field.tables),
        "moves": field.moves,
        "seconds": time.perf_counter() - began,
        "worst_move_at_a_start_ms": 1000 * max(delays),
    }


async def _enter(field: Field, pairs: int) -> tuple[str, list[dict[str, str]]]:
    organiser, *players = [
        await field.ask(n, "POST", "players", body={}) for n in range(2 * pairs + 1)
    ]
    terms = {"name": "Cup", "format": "swiss", "rounds": ROUNDS, "hands": HANDS, "pace": "instant"}
    made = await field.ask(0, "POST", "tournaments", organiser["token"], terms)
    field.cup = f"tournaments/{made['id']}"
    for first, second in zip(players[::2], players[1::2], strict=True):
        pair = await field.ask(0, "POST", f"{field.cup}/entries", first["token"], {})
        await field.ask(1, "POST", f"{field.cup}/entries", second["token"], pair)
    return organiser["token"], players


async def _start_round(field: Field, organiser: str, other: TarneebTable) -> list[float]:
    """Gives the other table's delays, until the round's tables have had time to open."""

    async def start() -> None:
        await field.ask(0, "POST", f"{field.cup}/rounds", organiser)
        await asyncio.sleep(2)

    starting, delays = asyncio.create_task(start()), []
    while not starting.done():
        delays.append(await other.move())
        await asyncio.sleep(0.01)
    await starting
    return delays


async def _kill_in_mid_round(field: Field, doomed: servers.Running, pairs: int) -> None:
    """About when the quickest tables finish, so that some results are on their way."""
    enough = field.moves + 0.8 * pairs // 2 * HANDS * 57
    while field.moves < enough:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    field.ports.remove(doomed.port)
    doomed.process.kill()
