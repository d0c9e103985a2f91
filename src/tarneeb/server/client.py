"""One connected page or program. Sending to it never makes a table wait."""

import asyncio
import contextlib

from starlette.types import Receive, Send

from tarneeb.server import metrics
from tarneeb.server.limits import UNREAD_MESSAGES


class ClosedError(Exception):
    """The client has gone, or has fallen too far behind to keep."""


class Client:
    __slots__ = ("_dropped", "_outbox", "_reader", "_receive", "_send", "_sender", "player")

    def __init__(self, receive: Receive, send: Send) -> None:
        self.player = ""
        self._receive, self._send = receive, send
        self._outbox: list[str] = []
        self._reader: asyncio.Task[object] | None = None
        self._sender: asyncio.Task[None] | None = None
        self._dropped = False

    async def next_frame(self) -> bytes:
        """The only wait that dropping a client cuts short, so a move is never left half stored."""
        self._reader = reader = asyncio.current_task()
        try:
            event = None if self._dropped else await self._receive()
        except asyncio.CancelledError:
            if not (self._dropped and reader and reader.uncancel() == 0):
                raise
            event = None
        finally:
            self._reader = None
        if event is None or event["type"] != "websocket.receive":
            raise ClosedError
        text: str | None = event.get("text")
        return event["bytes"] if text is None else text.encode()

    def tell(self, text: str) -> None:
        if self._dropped:
            return
        if len(self._outbox) < UNREAD_MESSAGES:
            self._outbox.append(text)
            self._sender = self._sender or asyncio.create_task(self._drain())
            return
        metrics.SLOW_READERS.inc()
        self._dropped = True
        for task in (self._reader, self._sender):
            if task:
                task.cancel()

    async def _drain(self) -> None:
        try:
            while self._outbox:
                await self._send({"type": "websocket.send", "text": self._outbox[0]})
                del self._outbox[0]
        except (OSError, RuntimeError):  # It has gone, and its reader is about to hear so.
            self._outbox.clear()
        finally:
            self._sender = None

    async def close(self, code: int) -> None:
        """After what is waiting has been sent, if that can be done soon."""
        with contextlib.suppress(OSError, RuntimeError):
            async with asyncio.timeout(1):
                if self._sender:
                    await self._sender
                await self._send({"type": "websocket.close", "code": code})
