"""What many routes need: the server, a feature's service, the asker's limits and a JSON answer."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, Response
from msgspec import json

from tarneeb.rules.games import GAMES
from tarneeb.server import limits
from tarneeb.server.core import Server


def page_router(prefix: str = "") -> APIRouter:
    """For the routes that only our own page uses. They are promised to nobody."""
    return APIRouter(prefix=f"/app{prefix}", include_in_schema=False)


def service(kind: type) -> Any:
    """A dependency on the one object of this class, among those that `app` gave the routes."""

    async def find(request: Request) -> object:
        return request.app.state.services[kind]

    return Depends(find)


TheServer = Annotated[Server, service(Server)]
GameName = Annotated[str, Path(pattern=f"^({'|'.join(GAMES)})$")]


def server_of(request: Request) -> Server:
    server: Server = request.app.state.services[Server]
    return server


def charge(request: Request, rate: limits.Rate) -> None:
    """Counts the request against a limit of its address."""
    server_of(request).limits.spend(rate, limits.address_of(request.scope))


async def _charge_a_reading(request: Request) -> None:
    charge(request, limits.READINGS)


# For a route that replays a game or adds up a score pad.
COSTLY = [Depends(_charge_a_reading)]


def answer(value: object) -> Response:
    return Response(json.encode(value), media_type="application/json")
