"""Joins the routes, the pages and the socket into one ASGI application."""

from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tarneeb.server.address import Address
from tarneeb.server.hall import Hall
from tarneeb.server.lobby import Lobby
from tarneeb.server.reviewer import Reviewer
from tarneeb.server.routes import coach, guests, history, lessons, lobby, pads, public
from tarneeb.server.routes.gate import Gate
from tarneeb.server.routes.pages import Pages
from tarneeb.server.settings import Settings
from tarneeb.server.sockets import TableSocket
from tarneeb.server.wire import problems
from tarneeb.server.wire.openapi import DESCRIPTION, describe_the_socket


async def _explain(_: Request, error: Exception) -> Response:
    return problems.response_to(error)


def make_app(hall: Hall, the_lobby: Lobby, settings: Settings, address: Address) -> ASGIApp:
    pages = Pages(settings.client_dir)
    # FastAPI's own /docs loads from another host, so the client brings one instead.
    routes = FastAPI(
        title="Tarneeb",
        description=DESCRIPTION,
        version=version("tarneeb"),
        docs_url=None,
        redoc_url=None,
    )
    describe_the_socket(routes)
    routes.state.hall, routes.state.address = hall, address
    routes.state.lobby, routes.state.reviewer = the_lobby, Reviewer(hall)
    for part in (public, guests, coach, history, lessons, lobby, pads):
        routes.include_router(part.router)
    routes.include_router(pages.router)
    for kind in problems.EXPECTED:
        routes.add_exception_handler(kind, _explain)
    http, socket = Gate(routes, hall.limits), TableSocket(hall, pages.build, settings.public_url)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await (socket if scope["type"] == "websocket" else http)(scope, receive, send)

    return app
