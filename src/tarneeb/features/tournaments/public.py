"""The tournament routes that are offered to programs."""

import secrets
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from tarneeb.features.accounts.identity import Me, MeIfAny
from tarneeb.features.tournaments import entries, rounds, storage, views
from tarneeb.features.tournaments.access import RunByMe, TheDirector, TheViews, Visible
from tarneeb.features.tournaments.model import Format, Status, Terms, Tournament
from tarneeb.server import limits
from tarneeb.server.core import Server
from tarneeb.server.http.dependencies import TheServer
from tarneeb.server.http.openapi import public_router
from tarneeb.server.names import clean_title
from tarneeb.tables.commands import MAX_CLOCK, Pace
from tarneeb.tables.opening import checked_rules
from tarneeb.tables.refusals import RefusedError

MOST_ROUNDS, MOST_HANDS = 15, 24
router = public_router()


class NewTournament(BaseModel):
    name: str = "Tarneeb"
    rules: Any = Field({"preset": "classic"}, description="A preset, and any house rules.")
    format: Format = "swiss"
    rounds: Annotated[int, Field(ge=1)] | None = Field(None, description="Only for a Swiss.")
    hands: Annotated[int, Field(ge=1, le=MOST_HANDS)] | None = Field(
        None, description="The deals in a match, or null for a whole game."
    )
    duplicate: bool = False
    pace: Pace = "normal"
    clock: Annotated[int, Field(ge=1, le=MAX_CLOCK)] | None = None


class Arrangements(BaseModel):
    """What only our own page can choose."""

    group: Annotated[str, Field(pattern="^[0-9a-f]{20}$")] | None = None
    real_cards: bool = False
    days: Annotated[int, Field(ge=1, le=30)] | None = None
    grace: Annotated[int, Field(ge=1, le=3600)] = 180
    absent: Literal["bot", "forfeit"] = "bot"
    odd: Literal["bye", "bots"] = "bye"


class TournamentId(BaseModel):
    id: str


class PairInvitation(BaseModel):
    pair: Annotated[str, Field(max_length=100)] | None = None


class PairStanding(BaseModel):
    players: list[str] = Field(description="Two ids.")
    wins: float = Field(description="A drawn match is half a win, and a bye a whole one.")
    points: float


class TournamentState(BaseModel):
    status: Status
    round: int
    table: str | None = Field(description="Where the token's owner is seated now.")
    standings: list[PairStanding]


async def create(server: Server, organiser: str, wish: NewTournament, more: Arrangements) -> str:
    if wish.duplicate and (wish.hands is None or more.real_cards):
        raise RefusedError("malformed", "duplicate needs a number of hands, and is played online")
    if wish.format == "swiss" and (wish.rounds or 0) > MOST_ROUNDS:
        raise RefusedError("malformed", f"a Swiss has at most {MOST_ROUNDS} rounds")
    given = {name: getattr(wish, name) for name in NewTournament.model_fields}
    given |= {"name": clean_title(wish.name), "rules": checked_rules(wish.rules)}
    given |= {name: getattr(more, name) for name in Arrangements.model_fields if name != "group"}
    terms = Terms(**given)
    server.limits.spend(limits.GATHERINGS, organiser)
    made = Tournament(
        secrets.token_hex(10), terms, organiser, more.group, rounds.new_secrets(terms)
    )
    await server.database.run(storage.create, made)
    return made.id


@router.post("/api/v1/tournaments")
async def new_tournament(body: NewTournament, me: Me, server: TheServer) -> TournamentId:
    """You are its organiser, and need not play."""
    return TournamentId(id=await create(server, me.id, body, Arrangements()))


@router.post("/api/v1/tournaments/{tournament_id}/entries")
async def enter(
    seen: Visible, me: Me, director: TheDirector, body: PairInvitation | None = None
) -> PairInvitation:
    """Begins a pair or, given its invitation, completes one. Singles are paired up at the start."""
    given, tournament_id = body.pair if body else None, seen.shown.tournament.id
    pair = await director.change(tournament_id, lambda each: entries.enter(each, me.id, given))
    return PairInvitation(pair=pair)


@router.post("/api/v1/tournaments/{tournament_id}/rounds")
async def begin_round(
    run_by_me: RunByMe, me: Me, director: TheDirector, kept: TheViews
) -> TournamentState:
    """For the organiser, before the first round or between two."""
    await director.begin_round(run_by_me, lambda _: True)
    return await _state(await kept.get(run_by_me), me.id, director)


@router.get("/api/v1/tournaments/{tournament_id}")
async def tournament_state(seen: Visible, me: MeIfAny, director: TheDirector) -> TournamentState:
    """The standings come best first."""
    return await _state(seen.shown, me and me.id, director)


async def table_for(tournament: Tournament, who: str | None, director: TheDirector) -> str | None:
    if match := views.waiting_match(tournament, who):
        await director.open_table(tournament, match)
    return match.table if match else None


async def _state(shown: views.Shown, who: str | None, director: TheDirector) -> TournamentState:
    lines = [
        PairStanding(players=[one.id for one in line.players], wins=line.wins, points=line.points)
        for line in shown.page.standings
        if len(line.players) == 2
    ]
    table = await table_for(shown.tournament, who, director)
    return TournamentState(
        status=shown.page.status, round=shown.page.round, table=table, standings=lines
    )
