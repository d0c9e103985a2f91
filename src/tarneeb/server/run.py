"""Runs the server until it is told to stop."""

import asyncio
import contextlib
import logging
import signal
import socket
import sys
from collections.abc import Callable
from ipaddress import ip_network
from typing import NamedTuple

import uvicorn
from starlette.types import ASGIApp

from tarneeb.server.address import Address, address_of, listen
from tarneeb.server.http.silence import TimedRequests
from tarneeb.server.limits import MESSAGE_BYTES
from tarneeb.server.live.direct_socket import socket_class
from tarneeb.server.live.garbage import GarbageCollector
from tarneeb.server.logs import start_logging
from tarneeb.server.settings import Settings
from tarneeb.store.database import Database

_PING_SECONDS = 10
# A move takes the interpreter's lock about ten times, and waits this long for it each time that
# another thread is busy. The usual is 5 ms.
_SWITCH_SECONDS = 0.0005

logger = logging.getLogger(__name__)


class Application(NamedTuple):
    """What to serve, and a block within which its background jobs run."""

    asgi: ASGIApp
    running: Callable[[], contextlib.AbstractAsyncContextManager[None]]


def run(
    make_app: Callable[[Settings, Address, Database], Application],
    settings: Settings,
    listening: Callable[[Address], None],
) -> None:
    start_logging(settings.log_level)
    with (
        listen(settings.host, settings.port) as listener,
        contextlib.closing(Database(settings.database)) as database,
    ):
        address = address_of(settings.host, listener.getsockname()[1], settings.public_url)
        app = make_app(settings, address, database)
        config = uvicorn.Config(
            app.asgi,
            http=TimedRequests,
            ws=socket_class(),
            # Deflate would more than double each socket's memory.
            ws_per_message_deflate=False,
            # Up to this, a long message gets its error; beyond it, the socket is closed unread.
            ws_max_size=16 * MESSAGE_BYTES,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            proxy_headers=settings.trusted_proxy is not None,
            forwarded_allow_ips=_both_forms(settings.trusted_proxy),
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        _allow_many_sockets()
        sys.setswitchinterval(_SWITCH_SECONDS)
        GarbageCollector.take_over()
        # uvicorn stops on these, then raises them again: by then there is nothing left to do.
        server = uvicorn.Server(config)
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        listening(address)
        with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
            runner.run(_serve(server, app, database, listener))


async def _serve(
    server: uvicorn.Server, app: Application, database: Database, listener: socket.socket
) -> None:
    async with app.running():
        logger.info("started", extra={"database": str(database)})
        collecting = asyncio.create_task(GarbageCollector.keep_young_few())
        await server.serve([listener])
        collecting.cancel()
    logger.info("stopped")


def _both_forms(proxies: str | None) -> list[str]:
    """A socket that listens on `::` sees an IPv4 address as `::ffff:ADDRESS`."""
    given = [ip_network(each.strip()) for each in proxies.split(",")] if proxies else []
    mapped = [f"::ffff:{n.network_address}/{96 + n.prefixlen}" for n in given if n.version == 4]
    return [*map(str, given), *mapped]


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))
