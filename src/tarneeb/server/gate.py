"""What every HTTP request passes first: the limits going in, the safety headers coming out."""

import asyncio

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tarneeb.server import limits
from tarneeb.server.problems import response_to
from tarneeb.tables.refusals import RefusedError

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # A table's address is its invitation, so no other site may be told it.
    (b"referrer-policy", b"same-origin"),
]
_BODY_SECONDS = 15


class Gate:
    def __init__(self, app: ASGIApp, rates: limits.Limits) -> None:
        self._app, self._rates = app, rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message.get("headers", ()), *_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
            await send(message)

        try:
            if scope["path"].startswith(("/api/", "/app/")):
                self._rates.spend(limits.REQUESTS, limits.address_of(scope))
            unread = [await _whole_body(receive)]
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


async def _whole_body(receive: Receive) -> bytes:
    body, more = b"", True
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            while more and len(body) <= limits.BODY_BYTES:
                message = await receive()
                body, more = body + message.get("body", b""), message.get("more_body", False)
    except TimeoutError:
        raise RefusedError("malformed", "the body never arrived") from None
    if len(body) > limits.BODY_BYTES:
        raise RefusedError("too_large", f"a body has at most {limits.BODY_BYTES} bytes")
    limits.check_nesting(body)
    return body
