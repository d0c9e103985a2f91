"""One connected page or program. Sending to it never makes a table wait."""

import asyncio
import contextlib

from starlette.types import Send

from tarneeb.server import metrics
from tarneeb.server.limits import UNREAD_MESSAGES


class Client:
    __slots__ = ("_handler", "_outbox", "_send", "_sender", "player")

    def __init__(self, send: Send) -> None:
        self.player = ""
        self._send = send
        self._handler = asyncio.current_task()
        self._outbox: list[str] = []
        self._sender: asyncio.Task[None] | None = None

    def tell(self, text: str) -> None:
        if len(self._outbox) < UNREAD_MESSAGES:
            self._outbox.append(text)
            self._sender = self._sender or asyncio.create_task(self._drain())
        elif self._handler and not self._handler.cancelling():
            metrics.SLOW_READERS.inc()
            self._handler.cancel()

    @property
    def too_slow(self) -> bool:
        return len(self._outbox) >= UNREAD_MESSAGES

    async def _drain(self) -> None:
        try:
            while self._outbox:
                await self._send({"type": "websocket.send", "text": self._outbox[0]})
                del self._outbox[0]
        except (OSError, RuntimeError):  # It has gone, and its handler is about to hear so.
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
