"""Runs the server until it is told to stop."""

import asyncio
import contextlib
import logging
import signal
import socket
import sys
from collections.abc import Callable

import uvicorn

from tarneeb.server import merging
from tarneeb.server.address import Address, address_of, listen
from tarneeb.server.app import make_app
from tarneeb.server.hall import Hall
from tarneeb.server.limits import MESSAGE_BYTES, Limits
from tarneeb.server.live.client import Client
from tarneeb.server.lobby import Lobby
from tarneeb.server.logs import start_logging
from tarneeb.server.memory import Memory
from tarneeb.server.settings import Settings
from tarneeb.store.database import Database

_PING_SECONDS = 10

logger = logging.getLogger(__name__)


def run(settings: Settings, listening: Callable[[Address], None]) -> None:
    start_logging(settings.log_level)
    with (
        listen(settings.host, settings.port) as listener,
        contextlib.closing(Database(settings.database)) as database,
    ):
        address = address_of(settings.host, listener.getsockname()[1], settings.public_url)
        hall = Hall(database, Limits(settings.rate_limits), settings.workers)
        lobby = Lobby(hall)
        config = uvicorn.Config(
            make_app(hall, lobby, settings, address),
            ws=Client,
            # Deflate would more than double each socket's memory.
            ws_per_message_deflate=False,
            # Up to this, a long message gets its error; beyond it, the socket is closed unread.
            ws_max_size=16 * MESSAGE_BYTES,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            proxy_headers=settings.trusted_proxy is not None,
            forwarded_allow_ips=settings.trusted_proxy,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        _allow_many_sockets()
        Memory.take_over()
        # uvicorn stops on these, then raises them again: by then there is nothing left to do.
        server = uvicorn.Server(config)
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        listening(address)
        with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
            runner.run(_serve(server, hall, lobby, listener))


async def _serve(server: uvicorn.Server, hall: Hall, lobby: Lobby, listener: socket.socket) -> None:
    async with hall.running():
        hall.spawn(lobby.keep_published())
        hall.spawn(merging.keep_settling(hall))
        logger.info("started", extra={"database": str(hall.database)})
        await server.serve([listener])
    logger.info("stopped")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))
