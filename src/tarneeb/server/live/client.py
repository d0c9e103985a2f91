"""One connected page or program. Sending to it never makes a table wait."""

import asyncio
import contextlib
from typing import Protocol

from starlette.types import Receive, Send

from tarneeb.server import metrics
from tarneeb.server.limits import UNREAD_BYTES
from tarneeb.tables.admission import may_wait_outside, may_watch
from tarneeb.tables.messages import State
from tarneeb.tables.states import Holding, Role
from tarneeb.tables.table import Table

REFUSED, TRY_AGAIN = 1008, 1013  # WebSocket close codes.


class Writer(Protocol):
    """Sends on a socket without waiting."""

    def write_text(self, text: bytes) -> None:
        """Sends one message, unless the socket is closing."""

    def unsent_bytes(self) -> int:
        """How much the peer has yet to read."""

    def hang_up(self, code: int | None) -> None:
        """Closes after what has been written or, with no code, at once."""


class QueueWriter:
    """A `Writer` on plain ASGI. It needs a task for each socket, which `run` is the body of."""

    def __init__(self, send: Send) -> None:
        self._send, self._unsent = send, 0
        self._queue = asyncio.Queue[bytes | int]()
        self._closing = False

    def write_text(self, text: bytes) -> None:
        if not self._closing:
            self._unsent += len(text)
            self._queue.put_nowait(text)

    def unsent_bytes(self) -> int:
        return self._unsent

    def hang_up(self, code: int | None) -> None:
        while code is None and not self._queue.empty():
            self._queue.get_nowait()
        self._closing, self._unsent = True, 0
        self._queue.put_nowait(code or TRY_AGAIN)

    async def run(self) -> None:
        with contextlib.suppress(OSError, RuntimeError):  # The peer has gone.
            while isinstance(item := await self._queue.get(), bytes):
                await self._send({"type": "websocket.send", "text": item.decode()})
                self._unsent -= len(item)
            await self._send({"type": "websocket.close", "code": item})


class Client:
    """A socket, and who is on it."""

    __slots__ = (
        "_writer",
        "address",
        "player",
        "receive",
        "shown",
        "takes_patches",
        "token",
        "waits_outside",
    )

    def __init__(self, receive: Receive, writer: Writer, address: str) -> None:
        self.receive, self._writer, self.address = receive, writer, address
        self.player = self.token = ""
        # Where it may not watch, it would stay and be shown the seats alone.
        self.waits_outside = False
        self.takes_patches = False
        self.shown: tuple[State, Role, Holding] | None = (
            None  # What the next patch must go on from.
        )

    def is_outside(self, table: Table) -> bool:
        return (
            self.waits_outside
            and not may_watch(table, self.player)
            and may_wait_outside(table, self.player)
        )

    def tell(self, text: bytes) -> None:
        if self._writer.unsent_bytes() > UNREAD_BYTES:
            metrics.SLOW_READERS.inc()
            self._writer.hang_up(None)
        else:
            self._writer.write_text(text)

    def dismiss(self, why: bytes) -> None:
        """Says why, and hangs up."""
        self.tell(why)
        self._writer.hang_up(REFUSED)
