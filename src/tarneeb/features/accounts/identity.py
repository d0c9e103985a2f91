"""Who a request comes from, and the cookie that outlives a browser's script storage."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tarneeb.server.http.dependencies import TheServer
from tarneeb.server.people import Player
from tarneeb.tables.refusals import RefusedError

COOKIE = "tarneeb"
_COOKIE_PATH = "/app/"
_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow.

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _token(bearer: _Bearer) -> str:
    if bearer is None:
        raise RefusedError("unauthorized", "send a token, as Authorization: Bearer TOKEN")
    return bearer.credentials


Token = Annotated[str, Depends(_token)]


async def _token_if_any(bearer: _Bearer) -> str:
    return bearer.credentials if bearer else ""


TokenIfAny = Annotated[str, Depends(_token_if_any)]


async def _player(server: TheServer, token: Token) -> Player:
    player = await server.players.identify(token)
    if player is None:
        raise RefusedError("unauthorized", "this server does not know that token")
    return player


MeEvenIfBarred = Annotated[Player, Depends(_player)]


async def _player_if_any(server: TheServer, token: TokenIfAny) -> Player | None:
    return await server.players.identify(token) if token else None


MeIfAny = Annotated[Player | None, Depends(_player_if_any)]


async def _unbarred_player(server: TheServer, player: MeEvenIfBarred) -> Player:
    server.bans.check(player=player.id)
    return player


Me = Annotated[Player, Depends(_unbarred_player)]


def remember(token: str, request: Request, response: Response) -> None:
    """The cookie only ever gives the token back; it authorises nothing by itself."""
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        COOKIE,
        token,
        _COOKIE_SECONDS,
        path=_COOKIE_PATH,
        secure=secure,
        httponly=True,
        samesite="strict",
    )


def drop_cookie(response: Response) -> None:
    response.delete_cookie(COOKIE, _COOKIE_PATH, httponly=True, samesite="strict")
