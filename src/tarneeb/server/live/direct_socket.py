"""Writes straight to uvicorn's transport. It uses uvicorn's internals.

ASGI's `send` may wait, so it needs a task for each socket and a wake-up for each message. If a
release of uvicorn lacks what is used here, sockets fall back to `client.QueueWriter`, which is
slower and otherwise the same. tests/test_private_apis.py then fails.
"""

import asyncio
import functools
from typing import Any, Literal

from websockets.frames import Close, Frame, Opcode
from websockets.protocol import OPEN, Protocol

SCOPE_KEY = "tarneeb.writer"
_METHODS = ("run_asgi", "handle_text", "send_keepalive_ping", "schedule_ping")


@functools.lru_cache(maxsize=4096)
def _header_for(size: int) -> bytes:
    """Of a text frame. Only its size tells one from another, and making one is slow."""
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)[:-size]


class DirectWriter:
    """A `client.Writer` that never needs a task."""

    __slots__ = ("_connection", "_transport")

    def __init__(self, connection: Protocol, transport: asyncio.Transport) -> None:
        self._connection, self._transport = connection, transport

    def write_text(self, text: bytes) -> None:
        if self._connection.state is OPEN and not self._transport.is_closing():
            self._transport.write(_header_for(len(text)) + text)

    def unsent_bytes(self) -> int:
        return 0 if self._transport.is_closing() else self._transport.get_write_buffer_size()

    def hang_up(self, code: int | None) -> None:
        if code is None:
            self._transport.abort()
        elif not self._transport.is_closing():
            closing = Frame(Opcode.CLOSE, Close(code, "").serialize())
            self._transport.write(closing.serialize(mask=False))
            self._transport.close()


def socket_class() -> type[asyncio.Protocol] | Literal["auto"]:
    """For uvicorn's `ws` setting. Its sockets put a `DirectWriter` in their scope's state."""
    try:
        from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
    except ImportError:
        return "auto"
    if not all(hasattr(WebSocketsSansIOProtocol, name) for name in _METHODS):
        return "auto"

    class DirectSocket(WebSocketsSansIOProtocol):
        _spoke = False

        async def run_asgi(self) -> None:
            connection, transport = getattr(self, "conn", None), getattr(self, "transport", None)
            if isinstance(connection, Protocol) and transport and hasattr(self, "scope"):
                self.scope["state"][SCOPE_KEY] = DirectWriter(connection, transport)
            await super().run_asgi()

        def handle_text(self, *args: Any, **kwargs: Any) -> None:
            self._spoke = True
            # uvicorn stops reading after each message, which is needless unless one is waiting.
            if idle := self.queue.empty() and not self.read_paused:
                self.read_paused = True
            super().handle_text(*args, **kwargs)
            if idle:
                self.read_paused = False

        def send_keepalive_ping(self) -> None:
            """A client that has spoken since the last ping was due needs none."""
            spoke, self._spoke = self._spoke, False
            if spoke:
                self.schedule_ping()
            else:
                super().send_keepalive_ping()

    return DirectSocket
