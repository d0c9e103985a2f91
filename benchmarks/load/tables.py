"""Four sockets playing at one table, on Tarneeb or on the boardgame.io peer."""

import asyncio
import json
import random
import secrets
import time
from abc import ABC, abstractmethod
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect


async def post(port: int, path: str, body: object, token: str = "") -> Any:
    """Bare HTTP, since a full client would cost the benchmark more than the server spends."""
    data = json.dumps(body)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(
        f"POST {path} HTTP/1.0\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
    )
    head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert b" 200 " in head[:15], reply
    return json.loads(reply)


async def open_socket(port: int, path: str) -> ClientConnection:
    address = f"ws://127.0.0.1:{port}{path}"
    return await connect(address, compression=None, ping_interval=None, proxy=None, open_timeout=60)


class Table(ABC):
    def __init__(self, port: int) -> None:
        self.port = port
        self.sockets: list[ClientConnection] = []

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def move(self) -> float:
        """Makes one move, and gives the seconds until every screen had it."""

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))


class _View(msgspec.Struct):
    legal: list[str] = []
    phase: str = ""


class _NextDeal(msgspec.Struct):
    number: int


class _State(msgspec.Struct):
    type: str
    ply: int = -1
    status: str = ""
    view: _View | None = None
    next_deal: _NextDeal | None = None


class _Changes(msgspec.Struct):
    ply: int | None = None
    status: str | None = None
    next_deal: _NextDeal | None = None


class _Patch(msgspec.Struct):
    state: _Changes
    view: _View
    own: _View | None = None


_read_state = msgspec.json.Decoder(_State).decode
_read_patch = msgspec.json.Decoder(_Patch).decode


def _after(old: _State, data: bytes) -> _State:
    """As much of a message as these players need."""
    if not data.startswith(b'{"type":"patch"'):
        return _read_state(data)
    patch = _read_patch(data)
    new = patch.state
    ply = old.ply if new.ply is None else new.ply
    status, coming = new.status or old.status, new.next_deal or old.next_deal
    assert old.view
    view = _View((patch.own or old.view).legal, patch.view.phase or old.view.phase)
    return _State("state", ply, status, view, coming)


class TarneebTable(Table):
    """Real games, with seeds and rematches. The people fill the seats that `bots` leaves.

    As the page does, they take patches. It pings only after 3 s of silence, which these never meet.
    """

    def __init__(self, port: int, bots: tuple[str, ...] = (), pace: str = "instant") -> None:
        super().__init__(port)
        self._body = {"seats": ["me", *bots, "open", "open", "open"][:4], "pace": pace}
        self._people = 4 - len(bots)
        self.states: list[_State] = []
        self.tokens: list[str] = []
        self.id = ""
        self._seeded = 0

    async def open(self) -> None:
        for _ in range(self._people):
            self.tokens.append(
                (await post(self.port, "/api/v1/players", {"name": "Lina"}))["token"]
            )
        self.id = (await post(self.port, "/api/v1/tables", self._body, self.tokens[0]))["id"]
        for seat, token in enumerate(self.tokens):
            await self.join(token)
            await self.send(seat, type="sit", seat=seat)
            await self.send(seat, type="ping")
            while (await self.hear(seat)).type != "pong":
                pass
        await self.send(0, type="start")
        await self._all_reach(0)

    async def join(self, token: str) -> None:
        self.sockets.append(await open_socket(self.port, f"/api/v1/tables/{self.id}/socket"))
        self.states.append(_State("none"))
        await self.send(-1, type="hello", token=token, patches=True)
        await self.read(-1)

    async def send(self, at: int, **message: object) -> None:
        await self.sockets[at].send(msgspec.json.encode(message), text=True)

    async def hear(self, seat: int) -> _State:
        message = _after(self.states[seat], data := await self.sockets[seat].recv(False))
        assert message.type != "error", data
        if message.type == "state":
            self.states[seat] = message
        return message

    async def read(self, seat: int) -> _State:
        while (state := await self.hear(seat)).type != "state":
            pass
        return state

    async def _all_reach(self, ply: int) -> None:
        for seat in range(len(self.sockets)):
            while self.states[seat].ply < ply or self.states[seat].view is None:
                await self.read(seat)

    async def act(self, seat: int) -> None:
        state = self.states[seat]
        assert state.view
        legal = state.view.legal
        # Bid 7 if nobody has, so that every deal is played.
        action = ("7" if "7" in legal else "pass") if "pass" in legal else random.choice(legal)
        await self.send(seat, type="act", ply=state.ply, action=action)

    async def move(self) -> float:
        seat = await self._next_turn()
        began = time.perf_counter()
        await self.act(seat)
        await self._all_reach(self.states[seat].ply + 1)
        seconds = time.perf_counter() - began
        await self._next_turn()  # A browser sends its seed as soon as the cards are dealt.
        return seconds

    async def _next_turn(self) -> int:
        seats, asked = range(len(self.sockets)), False
        while not (to_act := [s for s in seats if (view := self.states[s].view) and view.legal]):
            if self.states[0].status == "finished" and not asked:
                asked = True
                for seat in seats:
                    await self.send(seat, type="rematch")
            for seat in seats:
                await self.read(seat)
        coming = self.states[0].next_deal
        if coming and coming.number > self._seeded:
            self._seeded = coming.number
            for seat in seats:
                await self.send(seat, type="seed", deal=coming.number, seed=secrets.token_hex(32))
        return to_act[0]


class PeerTable(Table):
    """Speaks socket.io's framing itself, so that both servers face the same light client."""

    async def open(self) -> None:
        self._match = (await post(self.port, "/games/tricks/create", {"numPlayers": 4}))["matchID"]
        self._keys: list[str] = []
        self._states: list[Any] = []
        for seat in map(str, range(4)):
            who = {"playerID": seat, "playerName": "Lina"}
            joined = await post(self.port, f"/games/tricks/{self._match}/join", who)
            self._keys.append(joined["playerCredentials"])
            socket = await open_socket(self.port, "/socket.io/?EIO=4&transport=websocket")
            self.sockets.append(socket)
            await socket.recv()
            await socket.send("40/tricks,")
            await socket.recv()
            await self._emit(socket, "sync", self._match, seat, self._keys[-1], 4)
            self._states.append((await self._hear(socket, "sync"))["state"])

    @staticmethod
    async def _emit(socket: ClientConnection, *event: object) -> None:
        await socket.send(f"42/tricks,{json.dumps(event)}")

    @staticmethod
    async def _hear(socket: ClientConnection, name: str) -> Any:
        while not (data := await socket.recv(False)).startswith(f'42/tricks,["{name}"'.encode()):
            if data == b"2":
                await socket.send("3")
        return msgspec.json.decode(data[10:])[2]

    async def move(self) -> float:
        seat = int(self._states[0]["ctx"]["currentPlayer"])
        state = self._states[seat]
        hand, plays = state["G"]["players"][str(seat)], state["G"]["plays"]
        led = plays[-(len(plays) % 4)][1][0] if len(plays) % 4 else None
        card = random.choice([card for card in hand if card[0] == led] or hand)
        who = {"playerID": str(seat), "credentials": self._keys[seat]}
        action = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [card]} | who}
        began = time.perf_counter()
        await self._emit(
            self.sockets[seat], "update", action, state["_stateID"], self._match, str(seat)
        )
        self._states = [await self._hear(socket, "update") for socket in self.sockets]
        return time.perf_counter() - began
