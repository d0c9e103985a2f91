"""The limits on every HTTP request, and the safety headers on every response."""

import asyncio
from collections.abc import AsyncIterator

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tarneeb.server import limits
from tarneeb.server.http.previews import HOST
from tarneeb.server.problems import response_to
from tarneeb.tables.refusals import RefusedError

_POLICY = (
    "default-src 'none'; script-src 'self'{wasm}; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'{sockets}; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    # A table's address is its invitation, so no other site may be told it.
    (b"referrer-policy", b"same-origin"),
]
_BODY_SECONDS = 15
# The routes whose body is a record. Its reader has its own guard against nesting.
_UPLOADS = "/app/records"
_BYTES_A_REVIEW = 100_000
# A worker has a policy of its own, so the page itself still may not compile anything.
_ENGINE = "/assets/engine-worker-"


def _policy_for(scope: Scope) -> tuple[bytes, bytes]:
    """Safari before 15.4 does not count a page's own sockets as 'self'."""
    host = Headers(scope=scope).get("host", "")
    # A policy cannot name an IPv6 address.
    sockets = f" ws://{host} wss://{host}" if HOST.fullmatch(host) and "[" not in host else ""
    wasm = " 'wasm-unsafe-eval'" if scope["path"].startswith(_ENGINE) else ""
    return b"content-security-policy", _POLICY.format(sockets=sockets, wasm=wasm).encode()


class Middleware:
    """Reads each body within its limits before any route runs, and adds the safety headers."""

    def __init__(self, app: ASGIApp, rates: limits.Limits) -> None:
        self._app, self._rates = app, rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message.get("headers", ()), *_HEADERS, _policy_for(scope)]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
            await send(message)

        try:
            unread = [await self._admit(scope, receive)]
        except RefusedError as error:
            await response_to(error)(scope, receive, send_safely)
            return

        # Only a browser, which names its origin, must declare JSON: another site's form cannot.
        headers = MutableHeaders(scope=scope)
        if "origin" not in headers:
            headers["content-type"] = "application/json"

        async def receive_again() -> Message:
            return {"type": "http.request", "body": unread.pop()} if unread else await receive()

        await self._app(scope, receive_again, send_safely)

    async def _admit(self, scope: Scope, receive: Receive) -> bytes:
        """The request's whole body."""
        if scope["path"].startswith(("/api/", "/app/")):
            self._rates.spend(limits.REQUESTS, limits.address_of(scope))
        if not scope["path"].startswith(_UPLOADS):
            body = b"".join([part async for part in _parts(receive, limits.BODY_BYTES)])
            limits.check_nesting(body)
            return body
        # Paid for as it arrives, so that one address cannot fill the memory or keep a core busy.
        file, paid = bytearray(), 0
        async for part in _parts(receive, limits.RECORD_BYTES):
            file += part
            while paid <= len(file):
                self._rates.spend(limits.REVIEWS, limits.address_of(scope))
                paid += _BYTES_A_REVIEW
        return bytes(file)


async def _parts(receive: Receive, most: int) -> AsyncIterator[bytes]:
    size, more = 0, True
    deadline = asyncio.get_running_loop().time() + _BODY_SECONDS
    while more:
        try:
            async with asyncio.timeout_at(deadline):
                message = await receive()
        except TimeoutError:
            raise RefusedError("malformed", "the body never arrived") from None
        part, more = message.get("body", b""), message.get("more_body", False)
        if (size := size + len(part)) > most:
            raise RefusedError("too_large", f"a body has at most {most} bytes")
        yield part
