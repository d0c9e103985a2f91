"""Closes a connection that does not finish asking. uvicorn times only the wait between requests.

This extends uvicorn's own protocol class. tests/server/test_growth.py fails if that stops working.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tarneeb.server.limits import HEADERS_SECONDS


class TimedRequests(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None

    def _expect_headers(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(HEADERS_SECONDS, self.transport.close)

    def _stop_expecting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_headers()

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._expect_headers()
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self._stop_expecting()
        super().on_headers_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        super().connection_lost(exc)
