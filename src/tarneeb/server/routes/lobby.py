"""Public tables and quick match."""

import contextlib
import secrets
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response
from msgspec.structs import replace
from pydantic import BaseModel, Field

from tarneeb.bots.levels import BEST_LEVEL
from tarneeb.club import codes, match
from tarneeb.club.lobby import now
from tarneeb.rules.house import PRESETS
from tarneeb.server import limits
from tarneeb.server.hall import Hall
from tarneeb.server.routes.common import TheHall, TheLobby, charge
from tarneeb.server.routes.identity import Me
from tarneeb.tables.dealing import PUBLIC_CLOCK, open_match, open_table
from tarneeb.tables.events import Bot, Person
from tarneeb.tables.refusals import RefusedError

# For this long after a match, entering again leads to the same table: it is waiting for me.
_EXPECTED_SECONDS = 20

router = APIRouter(prefix="/app", include_in_schema=False)

Ticket = Annotated[str, Path(pattern="^[0-9a-f]{16}$")]


class PublicTable(BaseModel):
    rules: Any


class Entry(BaseModel):
    """Alone, with a friend yet to be invited, or in the `pair` of a friend's invitation."""

    preset: str = "classic"
    with_friend: bool = False
    pair: str | None = Field(None, pattern=f"^{match.PAIR}[0-9a-f]{{16}}$")


class Asking(BaseModel):
    bots: bool = False


@router.get("/lobby")
async def public_tables(lobby: TheLobby) -> Response:
    return Response(await lobby.written(), media_type="application/json")


@router.post("/lobby")
async def new_public_table(
    body: PublicTable, me: Me, hall: TheHall, request: Request
) -> dict[str, str]:
    seats = ["me", "open", "open", "open"]
    opened = open_table(me.id, body.rules, seats, "normal", PUBLIC_CLOCK, secrets.token_hex)
    charge(request, limits.TABLES)
    return {"id": await hall.open(replace(opened, public=True))}


@router.post("/match")
async def enter(body: Entry, me: Me, hall: TheHall, request: Request) -> dict[str, str | None]:
    if body.preset not in PRESETS:
        raise RefusedError("bad_rules", f"a preset is one of {', '.join(PRESETS)}")
    charge(request, limits.TABLES)
    await _forget_old_match(hall, me.id)
    if body.pair:
        seeker = await hall.database.run(match.join, me.id, body.pair)
    else:
        seeker = await hall.database.run(match.enter, me.id, body.preset, body.with_friend)
    code = await hall.database.run(codes.code_for, seeker.pair) if seeker.pair else None
    return {"ticket": seeker.ticket, "preset": seeker.preset, "pair": seeker.pair, "code": code}


@router.post("/match/{ticket}")
async def ask(ticket: Ticket, body: Asking, me: Me, hall: TheHall) -> dict[str, Any]:
    match await hall.database.run(match.ask, me.id, ticket, body.bots):
        case match.Match() as found:
            return {"status": "matched", "table": await _opened(hall, found)}
        case match.Wait(partner=partner) as wait:
            return {"status": "waiting", **wait._asdict(), "partner": partner and partner._asdict()}
    return {"status": "ended"}


@router.post("/match/{ticket}/cancel")
async def cancel(ticket: Ticket, me: Me, hall: TheHall) -> dict[str, str | None]:
    """Gives the table, if it was too late."""
    found = await hall.database.run(match.cancel, me.id, ticket)
    return {"table": await _opened(hall, found) if found else None}


@router.post("/match/{ticket}/away", status_code=204)
async def step_away(ticket: Ticket, me: Me, hall: TheHall) -> None:
    await hall.database.run(match.step_away, me.id, ticket)


async def _opened(hall: Hall, found: match.Match) -> str:
    """Opens the match's table, unless someone else's request already has."""
    try:
        await hall.look_at(found.table_id)
    except RefusedError as refusal:
        if refusal.code != "not_found":
            return found.table_id  # Its own page says why it is closed.
        seats = [Person(player) if player else Bot(BEST_LEVEL) for player in found.lineup]
        opened = open_match({"preset": found.preset}, seats, secrets.token_hex)
        await hall.open(opened, found.table_id)
    return found.table_id


async def _forget_old_match(hall: Hall, player_id: str) -> None:
    seeker = await hall.database.run(match.seeker, player_id)
    if seeker is None or (found := match.match_of(seeker)) is None:
        return
    if await hall.database.run(now) < seeker.seen + _EXPECTED_SECONDS:
        with contextlib.suppress(RefusedError):  # The operator has closed it.
            table = await hall.look_at(await _opened(hall, found))
            if table.seat_of(player_id) is not None:
                return
    await hall.database.run(match.forget, player_id, found.table_id)
