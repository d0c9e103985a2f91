"""The bytes that one player is sent over a game of 100 hands."""

import asyncio
import secrets
import statistics
from random import Random

from msgspec import json

from benchmarks.load import servers
from benchmarks.load.long_games import long_action
from benchmarks.load.tables import open_socket, post

HANDS = 100


async def measure(server: servers.Running) -> dict[str, float]:
    """Four programs play. The first also has a page open, which is counted apart."""
    tokens = [(await post(server.port, "/api/v1/players", {}))["token"] for _ in range(4)]
    terms = {"seats": ["me", "open", "open", "open"], "pace": "instant"}
    table = (await post(server.port, "/api/v1/tables", terms, tokens[0]))["id"]
    sockets = [await open_socket(server.port, f"/api/v1/tables/{table}/socket") for _ in range(5)]

    async def send(at: int, **message: object) -> None:
        await sockets[at].send(json.encode(message), text=True)

    for at, token in enumerate([*tokens, tokens[0]]):
        await send(at, type="hello", token=token, patches=at == 4)
        await (send(at, type="sit", seat=at) if 0 < at < 4 else send(at, type="ping"))
    sizes: list[list[tuple[int, int]]] = [[] for _ in sockets]

    async def play(at: int) -> None:
        rng, hand, answered, seeded = Random(at), 0, -1, 0
        while hand < HANDS:
            message = json.decode(data := await sockets[at].recv(False))
            sizes[at].append((hand, len(data)))
            hand = (
                len(message["sheet"])
                if "sheet" in message
                else hand + len(message.get("lines", ()))
            )
            if at == 4 or message["type"] != "state":
                continue
            if at == 0 and message["status"] == "waiting" and all(message["seats"]):
                await send(at, type="start")
            if message["you"] is not None and (coming := message["next_deal"]["number"]) > seeded:
                seeded = coming
                await send(at, type="seed", deal=coming, seed=secrets.token_hex(32))
            if (view := message["view"]) and view["legal"] and message["ply"] > answered:
                answered, action = (
                    message["ply"],
                    long_action(view["legal"], at, view["scores"], rng),
                )
                await send(at, type="act", ply=answered, action=action)

    await asyncio.gather(*map(play, range(5)))
    figures = {}
    for name, sent in (("program", sizes[0]), ("page", sizes[4])):
        figures[f"{name}_mb"] = sum(size for _, size in sent) / 1e6
        for hand in (1, HANDS - 1):
            figures[f"{name}_bytes_in_hand_{hand + 1}"] = statistics.median(
                size for at, size in sent if at == hand
            )
    return figures
