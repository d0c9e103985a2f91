"""One connected page or program. Sending to it never makes a table wait."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Close, CloseCode, Frame, Opcode
from websockets.protocol import OPEN

from tarneeb.server import metrics
from tarneeb.server.limits import UNREAD_BYTES
from tarneeb.tables.admission import may_wait_outside, may_watch
from tarneeb.tables.table import Table

SCOPE_KEY = "tarneeb.client"


class Client(WebSocketsSansIOProtocol):
    """uvicorn's socket, with a way to send at once.

    ASGI's `send` may wait, so it needs a task for each socket and move, and that is slow.
    """

    player = address = ""
    waits_outside = False  # Where it may not watch, it would stay and be shown the seats alone.
    _heard = False

    async def run_asgi(self) -> None:
        self.scope["state"][SCOPE_KEY] = self
        await super().run_asgi()

    def handle_text(self, event: Frame) -> None:
        self._heard = True
        super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """A client that has spoken since the last ping was due needs none."""
        heard, self._heard = self._heard, False
        if heard:
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def is_outside(self, table: Table) -> bool:
        return (
            self.waits_outside
            and not may_watch(table, self.player)
            and may_wait_outside(table, self.player)
        )

    def tell(self, text: bytes) -> None:
        transport = self.transport
        if self.conn.state is not OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > UNREAD_BYTES:
            metrics.SLOW_READERS.inc()
            transport.abort()
        else:
            transport.write(Frame(Opcode.TEXT, text).serialize(mask=False))

    def dismiss(self, why: bytes) -> None:
        """Says why, and hangs up."""
        self.tell(why)
        if not self.transport.is_closing():
            reason = Close(CloseCode.POLICY_VIOLATION, "").serialize()
            self.transport.write(Frame(Opcode.CLOSE, reason).serialize(mask=False))
            self.transport.close()
