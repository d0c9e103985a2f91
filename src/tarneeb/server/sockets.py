"""The table's socket, as plain ASGI: a framework's layers cost memory for every one kept open."""

import asyncio
import contextlib
import re
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from tarneeb.club import players
from tarneeb.server import limits, metrics
from tarneeb.server.hall import Hall
from tarneeb.server.live.client import SCOPE_KEY, Client
from tarneeb.server.live.table import LiveTable
from tarneeb.server.wire.incoming import AskSeat, Hello, Incoming, Ping, Queue, Say
from tarneeb.server.wire.outgoing import Pong, Welcome
from tarneeb.server.wire.problems import problem_of
from tarneeb.server.wire.states import written
from tarneeb.store.errors import StoreError
from tarneeb.tables.commands import Act
from tarneeb.tables.refusals import RefusedError

_PATH = re.compile("/api/v1/tables/([^/]*)/socket")
_PONG = written(Pong())
_REFUSED, _TRY_AGAIN = 1008, 1013

_decode = msgspec.json.Decoder(Incoming).decode


class _ClosedError(Exception):
    pass


class TableSocket:
    def __init__(self, hall: Hall, build: str, public_url: str | None) -> None:
        self._hall, self._public_url = hall, public_url
        self._welcome = written(Welcome(build))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        path = _PATH.fullmatch(scope["path"])
        if not path or not self._from_our_page(Headers(scope=scope)):
            await send({"type": "websocket.close"})  # Before accepting, this is a 403.
            return
        await send({"type": "websocket.accept"})
        client: Client = scope["state"][SCOPE_KEY]
        address = client.address = limits.address_of(scope)
        metrics.SOCKETS.inc()
        try:
            self._hall.limits.spend(limits.REQUESTS, address)
            with self._hall.limits.socket(address, limits.SOCKETS_PER_ADDRESS):
                await self._attend(client, path[1])
        except _ClosedError:
            pass
        except (RefusedError, StoreError) as error:
            client.tell(written(problem_of(error)))
            code = _TRY_AGAIN if isinstance(error, StoreError) else _REFUSED
            with contextlib.suppress(OSError):  # It may have gone already.
                await send({"type": "websocket.close", "code": code})
        finally:
            metrics.SOCKETS.dec()

    def _from_our_page(self, headers: Headers) -> bool:
        """Browsers always name their origin; programs need not."""
        origin = headers.get("origin")
        if origin is None or origin == self._public_url:
            return True
        try:
            return urlsplit(origin).netloc.lower() == headers.get("host", "").lower()
        except ValueError:
            return False

    async def _attend(self, client: Client, table_id: str) -> None:
        player = await self._greet(client)
        client.player = player.id
        with self._hall.limits.socket(player.id, limits.SOCKETS_PER_PLAYER):
            async with self._hall.at(table_id) as live:
                await live.join(client, player.name)
                try:
                    client.tell(self._welcome)
                    while True:
                        await self._answer(client, live, await _next_frame(client))
                finally:
                    live.leave(client)

    async def _greet(self, client: Client) -> players.Player:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = _read(await _next_frame(client))
        except TimeoutError:
            hello = None
        if not isinstance(hello, Hello):
            raise RefusedError("malformed", "the first message must be hello, with a token")
        player = await self._hall.database.run(players.identify, hello.token)
        if player is None:
            raise RefusedError("unauthorized", "this server does not know that token")
        self._hall.doorman.check_player(player.id)
        client.waits_outside = hello.waits_outside
        return player

    async def _answer(self, client: Client, live: LiveTable, frame: bytes) -> None:
        try:
            self._hall.limits.spend(limits.MESSAGES, client.player)
            match message := _read(frame):
                case Ping():
                    client.tell(_PONG)
                case Hello():
                    raise RefusedError("malformed", "hello comes once, first")
                case AskSeat(seat):
                    if seat is not None:
                        self._hall.limits.spend(limits.SEAT_REQUESTS, client.player)
                    live.ask_for_seat(client.player, seat)
                case Queue(on):
                    live.queue(client.player, on)
                case Say():
                    self._hall.limits.spend(limits.SAYINGS, client.player)
                    await live.say(client.player, message)
                case _:
                    await live.obey(client.player, message)
                    if isinstance(message, Act):  # A fast game is not a flood.
                        self._hall.limits.refund(limits.MESSAGES, client.player)
        except (RefusedError, StoreError) as error:
            client.tell(written(problem_of(error)))
            await asyncio.sleep(0)  # A flood of refusals must let the other sockets run.


async def _next_frame(client: Client) -> bytes:
    event = await client.receive()
    if event["type"] != "websocket.receive":
        raise _ClosedError
    return event.get("bytes") or (event.get("text") or "").encode()


def _read(frame: bytes) -> Incoming:
    if len(frame) > limits.MESSAGE_BYTES:
        raise RefusedError("too_large", f"a message has at most {limits.MESSAGE_BYTES} bytes")
    limits.check_nesting(frame)
    try:
        message: Incoming = _decode(frame)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusedError("malformed", str(error)[:200]) from None
    return message
