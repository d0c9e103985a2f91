"""What many routes need: the hall, the limits of the asker's address, and a struct as an answer."""

from typing import Annotated

from fastapi import Depends, Request, Response
from msgspec import json

from tarneeb.server import limits
from tarneeb.server.hall import Hall
from tarneeb.server.lobby import Lobby
from tarneeb.server.reviewer import Reviewer


async def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def _lobby(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


async def _reviewer(request: Request) -> Reviewer:
    reviewer: Reviewer = request.app.state.reviewer
    return reviewer


TheHall = Annotated[Hall, Depends(_hall)]
TheLobby = Annotated[Lobby, Depends(_lobby)]
TheReviewer = Annotated[Reviewer, Depends(_reviewer)]


def charge(request: Request, rate: limits.Rate) -> None:
    request.app.state.hall.limits.spend(rate, limits.address_of(request.scope))


async def _charge_a_reading(request: Request) -> None:
    charge(request, limits.READINGS)


# For a route that replays a game or adds up a score pad.
COSTLY = [Depends(_charge_a_reading)]


def answer(value: object) -> Response:
    return Response(json.encode(value), media_type="application/json")
