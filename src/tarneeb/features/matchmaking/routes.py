"""Public tables and quick match."""

import contextlib
import secrets
from typing import Annotated, Any

from fastapi import Path, Request, Response
from msgspec import Struct
from msgspec.structs import replace
from pydantic import BaseModel, Field

from tarneeb.bots.levels import BEST_LEVEL
from tarneeb.features.accounts.identity import Me
from tarneeb.features.matchmaking import quick_match
from tarneeb.features.matchmaking.attendance import Attendance
from tarneeb.features.matchmaking.lobby import Lobby
from tarneeb.features.matchmaking.rounds import Rounds
from tarneeb.features.play import codes
from tarneeb.rules.games import PRESETS
from tarneeb.server import limits
from tarneeb.server.core import Server
from tarneeb.server.http.dependencies import TheServer, answer, charge, page_router, service
from tarneeb.store.database import now
from tarneeb.tables.events import Bot, Person
from tarneeb.tables.opening import PUBLIC_CLOCK, open_match, open_table
from tarneeb.tables.refusals import RefusedError

# For this long after a match, entering again leads to the same table: it is waiting for me.
_EXPECTED_SECONDS = 20

PAGES = ("/lobby",)

router = page_router()

TheLobby = Annotated[Lobby, service(Lobby)]
TheRounds = Annotated[Rounds, service(Rounds)]
Ticket = Annotated[str, Path(pattern="^[0-9a-f]{16}$")]


class PublicTable(BaseModel):
    rules: Any


class Entry(BaseModel):
    """Alone, with a friend yet to be invited, or in the `pair` of a friend's invitation."""

    preset: str = "classic"
    with_friend: bool = False
    pair: str | None = Field(None, pattern=f"^{quick_match.PAIR}[0-9a-f]{{16}}$")


class Asking(BaseModel):
    bots: bool = False


class MatchTicket(Struct):
    """My entry in quick match. A pair has an invitation, and a short code for it."""

    ticket: str
    preset: str
    pair: str | None
    code: str | None


class Matched(Struct, tag_field="status", tag="matched"):
    """The table is open, and is waiting for me."""

    table: str


class SearchEnded(Struct, tag_field="status", tag="ended"):
    """The ticket has expired, or a newer one has replaced it."""


SearchStatus = quick_match.StillSearching | Matched | SearchEnded


@router.get("/lobby")
async def public_tables(lobby: TheLobby) -> Response:
    return Response(await lobby.encoded(), media_type="application/json")


@router.get("/company")
async def company(attendance: Annotated[Attendance, service(Attendance)]) -> Response:
    return answer(await attendance.company())


@router.post("/lobby")
async def new_public_table(
    body: PublicTable, me: Me, server: TheServer, request: Request
) -> dict[str, str]:
    seats = ["me", "open", "open", "open"]
    opened = open_table(me.id, body.rules, seats, "normal", PUBLIC_CLOCK, secrets.token_hex)
    charge(request, limits.TABLES)
    return {"id": await server.tables.open(replace(opened, public=True))}


@router.post("/match")
async def enter(body: Entry, me: Me, server: TheServer, request: Request) -> Response:
    if body.preset not in PRESETS:
        raise RefusedError("bad_rules", f"a preset is one of {', '.join(PRESETS)}")
    charge(request, limits.TABLES)
    await _forget_old_match(server, me.id)
    if body.pair:
        seeker = await server.database.run(quick_match.join, me.id, body.pair)
    else:
        seeker = await server.database.run(quick_match.enter, me.id, body.preset, body.with_friend)
    code = await server.database.run(codes.code_for, seeker.pair) if seeker.pair else None
    return answer(MatchTicket(seeker.ticket, seeker.preset, seeker.pair, code))


@router.post("/match/{ticket}")
async def ask(
    ticket: Ticket, body: Asking, me: Me, server: TheServer, rounds: TheRounds
) -> Response:
    match await rounds.ask(quick_match.Ask(me.id, ticket, body.bots)):
        case quick_match.Match() as found:
            return answer(Matched(await _opened(server, found)))
        case quick_match.StillSearching() as wait:
            return answer(wait)
    return answer(SearchEnded())


@router.post("/match/{ticket}/cancel")
async def cancel(ticket: Ticket, me: Me, server: TheServer) -> dict[str, str | None]:
    """Gives the table, if it was too late."""
    found = await server.database.run(quick_match.cancel, me.id, ticket)
    return {"table": await _opened(server, found) if found else None}


@router.post("/match/{ticket}/away", status_code=204)
async def step_away(ticket: Ticket, me: Me, server: TheServer, rounds: TheRounds) -> None:
    await rounds.after_those_of(me.id)
    await server.database.run(quick_match.step_away, me.id, ticket)


async def _opened(server: Server, found: quick_match.Match) -> str:
    """Opens the match's table, unless someone else's request already has."""
    try:
        await server.tables.read(found.table_id)
    except RefusedError as refusal:
        if refusal.code != "not_found":
            return found.table_id  # Its own page says why it is closed.
        seats = [Person(player) if player else Bot(BEST_LEVEL) for player in found.lineup]
        opened = open_match({"preset": found.preset}, seats, secrets.token_hex)
        await server.tables.open(opened, found.table_id)
    return found.table_id


async def _forget_old_match(server: Server, player_id: str) -> None:
    seeker = await server.database.run(quick_match.seeker, player_id)
    if seeker is None or (found := quick_match.match_of(seeker)) is None:
        return
    if await server.database.run(now) < seeker.seen + _EXPECTED_SECONDS:
        with contextlib.suppress(RefusedError):  # The operator has closed it.
            table = await server.tables.read(await _opened(server, found))
            if table.seat_of(player_id) is not None:
                return
    await server.database.run(quick_match.forget, player_id, found.table_id)
