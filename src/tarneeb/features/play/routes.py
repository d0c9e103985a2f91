"""Opening a table, finding one again, and its record."""

import re
import secrets
from typing import Annotated, Any

from fastapi import Request, Response
from msgspec import Struct
from pydantic import BaseModel, Field

from tarneeb.bots.levels import LEVELS
from tarneeb.features.accounts.identity import Me, MeIfAny, Token, remember
from tarneeb.features.play import codes
from tarneeb.features.play.my_tables import unfinished_tables
from tarneeb.features.play.records import record_at
from tarneeb.rules.cards import Seat
from tarneeb.server import limits
from tarneeb.server.address import Reach
from tarneeb.server.core import Server
from tarneeb.server.http.dependencies import (
    COSTLY,
    TheServer,
    answer,
    charge,
    page_router,
    server_of,
)
from tarneeb.server.http.openapi import public_router
from tarneeb.server.people import Player
from tarneeb.store.log import ID, Entries, table_after
from tarneeb.tables.commands import MAX_CLOCK, Pace, Status
from tarneeb.tables.deals import Position
from tarneeb.tables.opening import open_table
from tarneeb.tables.refusals import RefusedError

PAGES = ("/", "/t/{table_id}", "/rules", "/rules/{game}")

# What follows a link in a sentence is often taken for part of it.
_SHORT_LINK = re.compile(r"(t/)?[\w -]{6,11}($|[^\w.]|\.(?![a-z]))")

public, router = public_router(), page_router()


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


class Options(Struct):
    """What the page needs to know about this server."""

    levels: list[str]  # Weakest first.
    reach: Reach
    origin: str | None  # For invitations, if not the page's own.


class MyTable(Struct):
    """A table at which I have a game to finish. It has no scores before the first deal."""

    id: str
    status: Status
    you: Seat
    scores: tuple[int, ...]
    preset: str
    target: int


class AboutMe(Struct):
    """What the home page shows of me."""

    id: str
    name: str
    tables: list[MyTable]


@public.post("/api/v1/tables")
async def new_table(body: NewTable, me: Me, server: TheServer, request: Request) -> TableId:
    """A table with you as its host. It is played over `/api/v1/tables/{id}/socket`."""
    clock = None if body.clock is None else int(body.clock)
    opened = open_table(me.id, body.rules, body.seats, body.pace, clock, secrets.token_hex)
    charge(request, limits.TABLES)
    return TableId(id=await server.tables.open(opened))


@public.get("/api/v1/tables/{table_id}/record", dependencies=COSTLY)
async def table_record(table_id: str, me: MeIfAny, server: TheServer) -> Response:
    """The record of the table's latest game, finished deals only."""
    return await _record(server, await server.tables.entries(table_id), me)


@public.get("/api/v1/games/{game_id}/record", dependencies=COSTLY)
async def game_record(game_id: str, me: MeIfAny, server: TheServer) -> Response:
    """The record of one game, finished deals only. A game's id does not open its table."""
    return await _record(server, await server.log.game(game_id), me)


async def _record(server: Server, entries: Entries, reader: Player | None) -> Response:
    table = await table_after(entries)
    if table is None or isinstance(table.deals, Position):
        raise RefusedError("not_found", "there is no such game")
    await server.seals.check(table, reader and reader.id)
    record = await record_at(server.database, table)
    return Response(record.dumps(), media_type="application/json")


@router.get("/options")
async def options(server: TheServer) -> Response:
    address = server.address
    return answer(Options(list(LEVELS), address.reach, address.invitations))


@router.get("/me", dependencies=COSTLY)
async def about_me(me: Me, token: Token, server: TheServer, request: Request) -> Response:
    tables = [
        MyTable(
            id=table_id,
            status=table.status,
            you=seat,
            scores=table.game.scores if table.game.hands else (),
            preset=table.rules.preset,
            target=table.rules.target,
        )
        for table_id, table, seat in await unfinished_tables(server, me.id)
    ]
    remember(token, request, response := answer(AboutMe(me.id, me.name, tables)))
    return response


@router.post("/tables/{table_id}/code", dependencies=COSTLY)
async def table_code(table_id: str, _: Me, server: TheServer) -> dict[str, str]:
    await server.tables.read(table_id)
    return {"code": await server.database.run(codes.code_for, table_id)}


@router.get("/codes")
async def find_table(text: str, request: Request) -> dict[str, str]:
    return {"id": await _target_of(text, request)}


async def target_of_short_link(path: str, request: Request) -> str | None:
    """What the code in a path such as `/K7MQ2X` stands for. None if the path holds no code."""
    name = path.removeprefix("/")
    is_code = _SHORT_LINK.match(name) and not ID.search(name) and codes.read_code(name)
    return await _target_of(name, request) if is_code else None


async def _target_of(text: str, request: Request) -> str:
    server, address = server_of(request), limits.address_of(request.scope)
    server.limits.spend(limits.GUESSES, address)
    code = codes.read_code(text)
    target = await server.database.run(codes.table_with, code) if code else None
    if target is None:
        raise RefusedError("not_found", "no table has that code")
    server.limits.refund(limits.GUESSES, address)
    return target
