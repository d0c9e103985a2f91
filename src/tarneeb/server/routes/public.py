"""The public routes. What is offered here is kept for ever."""

import secrets
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, Field

from tarneeb.club import players
from tarneeb.club.games import record_of
from tarneeb.club.names import NAME, clean_name
from tarneeb.server import limits
from tarneeb.server.hall import ID, Hall
from tarneeb.server.routes.common import COSTLY, TheHall, charge
from tarneeb.server.routes.identity import Me, remember
from tarneeb.store.log import Entries
from tarneeb.tables.commands import MAX_CLOCK, Pace
from tarneeb.tables.dealing import open_table
from tarneeb.tables.refusals import RefusedError


class Error(BaseModel):
    code: str
    message: str


class Name(BaseModel):
    name: str = Field("", description=f"At most {NAME.characters} characters, in any script.")


class Guest(BaseModel):
    id: str
    token: str


class NewTable(BaseModel):
    rules: Any = Field({"preset": "classic"}, description="A preset, and any house rules.")
    seats: list[str] = Field(
        ["me", "open", "open", "open"], description="Four of `me`, `open` or a bot's level."
    )
    pace: Pace = "normal"
    clock: Annotated[float, Field(strict=True, ge=1, le=MAX_CLOCK, multiple_of=1)] | None = Field(
        None, description="Whole seconds a turn."
    )


class TableId(BaseModel):
    id: str


router = APIRouter(responses={"default": {"model": Error, "description": "Nothing changed."}})


@router.post("/api/v1/players")
async def new_guest(body: Name, hall: TheHall, request: Request, response: Response) -> Guest:
    """A guest, with no sign-up. The token is the only way to be this player."""
    name = clean_name(body.name)
    charge(request, limits.GUESTS)
    player, token = await hall.database.run(players.welcome, name)
    remember(token, request, response)
    return Guest(id=player.id, token=token)


@router.post("/api/v1/tables")
async def new_table(body: NewTable, me: Me, hall: TheHall, request: Request) -> TableId:
    """A table with you as its host. It is played over `/api/v1/tables/{id}/socket`."""
    clock = None if body.clock is None else int(body.clock)
    opened = open_table(me.id, body.rules, body.seats, body.pace, clock, secrets.token_hex)
    charge(request, limits.TABLES)
    return TableId(id=await hall.open(opened))


@router.get("/api/v1/tables/{table_id}/record", dependencies=COSTLY)
async def table_record(table_id: str, hall: TheHall) -> Response:
    """The record of the table's latest game, finished deals only."""
    return await _record(hall, await hall.entries(table_id))


@router.get("/api/v1/games/{game_id}/record", dependencies=COSTLY)
async def game_record(game_id: str, hall: TheHall) -> Response:
    """The record of one game, finished deals only. A game's id does not open its table."""
    return await _record(hall, await hall.log.game(game_id) if ID.fullmatch(game_id) else [])


async def _record(hall: Hall, entries: Entries) -> Response:
    record = await record_of(hall.database, entries)
    if record is None:
        raise RefusedError("not_found", "there is no such game")
    return Response(record.dumps(), media_type="application/json")


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(hall: TheHall) -> dict[str, str]:
    """200 while the database answers, and 503 while it does not."""
    await hall.database.run(players.identify, "")
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
async def figures() -> Response:
    """Figures for Prometheus."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
