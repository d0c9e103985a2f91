"""The table's socket, as plain ASGI: a framework's layers cost memory for every one kept open."""

import asyncio
import contextlib
import re
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope, Send

from tarneeb.server import limits, metrics
from tarneeb.server.core import Server
from tarneeb.server.live.client import REFUSED, TRY_AGAIN, Client, QueueWriter
from tarneeb.server.live.direct_socket import SCOPE_KEY
from tarneeb.server.live.incoming import AskSeat, Hello, Incoming, Ping, Queue, Say
from tarneeb.server.live.outgoing import Pong, Welcome, encode
from tarneeb.server.live.table import LiveTable
from tarneeb.server.people import Player
from tarneeb.server.problems import problem_of
from tarneeb.store.alerts import alert
from tarneeb.store.errors import StoreError
from tarneeb.tables.commands import Act
from tarneeb.tables.refusals import RefusedError

_PATH = re.compile("/api/v1/tables/([^/]*)/socket")
_PONG = encode(Pong())
_CLOSE_SECONDS = 5

_decode = msgspec.json.Decoder(Incoming).decode


class _ClosedError(Exception):
    pass


class TableSocket:
    """The ASGI application of every socket: it greets the client, then answers its messages."""

    def __init__(self, server: Server, build: str, public_url: str | None) -> None:
        self._server, self._public_url = server, public_url
        self._welcome = encode(Welcome(build))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        path = _PATH.fullmatch(scope["path"])
        if not path or not self._from_our_page(Headers(scope=scope)):
            await send({"type": "websocket.close"})  # Before accepting, this is a 403.
            return
        await send({"type": "websocket.accept"})
        if (writer := scope["state"].get(SCOPE_KEY)) is not None:
            await self._serve(Client(receive, writer, limits.address_of(scope)), path[1], send)
            return
        metrics.QUEUED_SOCKETS.inc()
        queued = QueueWriter(send)
        writing = asyncio.create_task(queued.run())

        async def close(message: Message) -> None:
            queued.hang_up(message["code"])
            await asyncio.wait([writing], timeout=_CLOSE_SECONDS)

        try:
            await self._serve(Client(receive, queued, limits.address_of(scope)), path[1], close)
        finally:
            writing.cancel()

    async def _serve(self, client: Client, table_id: str, close: Send) -> None:
        metrics.SOCKETS.inc()
        try:
            self._server.limits.spend(limits.REQUESTS, client.address)
            with self._server.limits.socket(client.address, limits.SOCKETS_PER_ADDRESS):
                await self._attend(client, table_id)
        except _ClosedError:
            pass
        except (RefusedError, StoreError) as error:
            client.tell(encode(problem_of(error)))
            code = TRY_AGAIN if isinstance(error, StoreError) else REFUSED
            with contextlib.suppress(OSError):  # It may have gone already.
                await close({"type": "websocket.close", "code": code})
        finally:
            metrics.SOCKETS.dec()

    def _from_our_page(self, headers: Headers) -> bool:
        """Browsers always name their origin; programs need not."""
        origin = headers.get("origin")
        if origin is None or origin == self._public_url:
            return True
        with contextlib.suppress(ValueError):
            if urlsplit(origin).netloc.lower() == headers.get("host", "").lower():
                return True
        alert(
            "a socket was refused, as its page has another address than the server",
            "if that is your own page, have the proxy pass on the Host header, or set --public-url",
        )
        return False

    async def _attend(self, client: Client, table_id: str) -> None:
        sign_outs = self._server.notices.sign_outs
        player = await self._greet(client)
        client.player = player.id
        with self._server.limits.socket(player.id, limits.SOCKETS_PER_PLAYER):
            async with self._server.tables.use(table_id) as live:
                if live.table.seat_of(player.id) is None:
                    await self._server.seals.check(live.table, player.id)
                await live.join(client, player.name)
                try:
                    client.tell(self._welcome)
                    if sign_outs != self._server.notices.sign_outs:  # One may have been this token.
                        live.check_tokens_soon()
                    while True:
                        await self._answer(client, live, await _next_frame(client))
                finally:
                    live.leave(client)

    async def _greet(self, client: Client) -> Player:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = _read(await _next_frame(client))
        except TimeoutError:
            hello = None
        if not isinstance(hello, Hello):
            raise RefusedError("malformed", "the first message must be hello, with a token")
        player = await self._server.players.identify(hello.token)
        if player is None:
            raise RefusedError("unauthorized", "this server does not know that token")
        self._server.bans.check(player=player.id)
        client.token, client.waits_outside = hello.token, hello.waits_outside
        client.takes_patches = hello.patches
        return player

    async def _answer(self, client: Client, live: LiveTable, frame: bytes) -> None:
        try:
            self._server.limits.spend(limits.MESSAGES, client.player)
            match message := _read(frame):
                case Ping():
                    client.tell(_PONG)
                case Hello():
                    raise RefusedError("malformed", "hello comes once, first")
                case AskSeat(seat):
                    if seat is not None:
                        self._server.limits.spend(limits.SEAT_REQUESTS, client.player)
                    live.ask_for_seat(client.player, seat)
                case Queue(on):
                    live.queue(client.player, on)
                case Say():
                    self._server.limits.spend(limits.SAYINGS, client.player)
                    await live.say(client.player, message)
                case _:
                    await live.handle(client.player, message)
                    if isinstance(message, Act):  # A fast game is not a flood.
                        self._server.limits.refund(limits.MESSAGES, client.player)
        except (RefusedError, StoreError) as error:
            client.tell(encode(problem_of(error)))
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
