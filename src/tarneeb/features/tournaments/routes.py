"""Tournaments, for our own page."""

import time
from typing import Annotated, Literal

from fastapi import Request, Response
from msgspec.structs import replace
from pydantic import BaseModel, Field

from tarneeb.features.accounts.identity import Me, MeIfAny
from tarneeb.features.groups import membership
from tarneeb.features.scorepad import pads
from tarneeb.features.tournaments import entries, public, rounds, storage, views
from tarneeb.features.tournaments.access import RunByMe, TheDirector, TheViews, Visible
from tarneeb.features.tournaments.model import Result, Tournament
from tarneeb.server import limits
from tarneeb.server.http.dependencies import TheServer, answer, charge, page_router
from tarneeb.server.names import clean_name
from tarneeb.tables.refusals import RefusedError

PAGES = ("/tournaments/{tournament_id}",)
_LISTED = 20

router = page_router("/tournaments")
Score = Annotated[int, Field(ge=-9999, le=9999)]


class Wish(public.NewTournament, public.Arrangements):
    pass


class Names(BaseModel):
    names: list[str] = Field(min_length=1, max_length=2)


class Substitute(BaseModel):
    by: Literal["link", "bot", "name"]
    name: str = ""


class Typed(BaseModel):
    """Either scores, with a winner only if the higher one did not win, or a forfeit."""

    scores: tuple[Score, Score] | None
    winner: Literal[0, 1] | None = None


def _named(text: str) -> str:
    if not (name := clean_name(text)):
        raise RefusedError("bad_name", "give a name")
    return name


@router.get("")
async def my_tournaments(me: MeIfAny, server: TheServer, kept: TheViews) -> Response:
    """Mine and my groups', the latest first."""
    who, run, lines = me.id if me else "", server.database.run, []
    groups = [group.id for group in await run(membership.groups_of, who)]
    for tournament_id in await run(storage.listed, who, groups, _LISTED):
        _, _, tournament, page = await kept.get(tournament_id)
        entered, match = tournament.pair_of(who) is not None, views.waiting_match(tournament, who)
        if entered or tournament.organiser == who or tournament.group in groups:
            line = views.CupLine(
                id=tournament_id,
                name=page.terms.name,
                group=tournament.group,
                status=page.status,
                pairs=len(page.standings),
                round=page.round,
                rounds=page.terms.rounds,
                entered=entered,
                my_table=tournament.rounds[-1].matches.index(match) + 1 if match else None,
            )
            lines.append(line)
    return answer(lines)


@router.post("")
async def new_tournament(body: Wish, me: Me, server: TheServer) -> dict[str, str]:
    if body.group:
        await server.database.run(membership.group_for, body.group, me.id)
    return {"id": await public.create(server, me.id, body, body)}


@router.get("/{tournament_id}")
async def tournament_page(
    seen: Visible, me: MeIfAny, director: TheDirector, whole: bool = False
) -> Response:
    (_, _, tournament, page), who = seen.shown, me and me.id
    pair = tournament.pair_of(who)
    grace_left, time_left = views.times_left(tournament)
    mine = replace(
        page,
        rounds=page.rounds if whole or page.terms.format == "knockout" else page.rounds[-1:],
        group=tournament.group if seen.member else None,
        organiser=seen.organiser,
        pair=pair,
        invitation=None if pair is None else tournament.pairs[pair].invitation,
        table=await public.table_for(tournament, who, director),
        grace_left=grace_left,
        time_left=time_left,
    )
    return answer(mine)


@router.post("/{tournament_id}/arrival", status_code=204)
async def arrive(seen: Visible, me: Me, director: TheDirector) -> None:
    """In a league, a match that is never played goes to the pair that came."""

    def note(tournament: Tournament) -> None:
        match = views.waiting_match(tournament, me.id)
        if match and tournament.terms.days and me.id not in match.came:
            match.came.append(me.id)

    await director.change(seen.shown.tournament.id, note)


@router.post("/{tournament_id}/names", status_code=204)
async def type_in(body: Names, run_by_me: RunByMe, director: TheDirector) -> None:
    names = [*map(_named, body.names)]
    await director.change(run_by_me, lambda each: entries.type_in(each, names))


@router.delete("/{tournament_id}/players/{entrant_id}", status_code=204)
async def take_out(
    entrant_id: str, begun: bool, seen: Visible, me: Me, director: TheDirector
) -> None:
    """That player leaves or, once it has `begun`, their pair is withdrawn."""
    if not seen.organiser and entrant_id != me.id:
        raise RefusedError("forbidden", "only the organiser may do that")

    def edit(tournament: Tournament) -> None:
        if not begun:
            entries.leave(tournament, entrant_id)
        else:
            pair, _ = entries.find(tournament, entrant_id)
            rounds.withdraw(tournament, tournament.pairs.index(pair), time.time())

    await director.change(seen.shown.tournament.id, edit)


@router.post("/{tournament_id}/players/{entrant_id}")
async def substitute(
    entrant_id: str, body: Substitute, run_by_me: RunByMe, director: TheDirector
) -> dict[str, str | None]:
    """By a link, they play on until someone opens it."""

    def edit(tournament: Tournament) -> str | None:
        if body.by == "link":
            _, one = entries.find(tournament, entrant_id)
            one.handover = one.handover or entries.new_key()
            return one.handover
        newcomer = entries.bot() if body.by == "bot" else entries.typed(_named(body.name))
        entries.substitute(tournament, entrant_id, newcomer)
        return None

    return {"invitation": await director.change(run_by_me, edit)}


@router.put("/{tournament_id}/rounds/{number}", status_code=204)
async def begin_round(number: int, run_by_me: RunByMe, director: TheDirector) -> None:
    """Asking twice begins it once."""
    await director.begin_round(run_by_me, lambda each: len(each.rounds) + 1 == number)


@router.put("/{tournament_id}/rounds/{number}/{table}", status_code=204)
async def type_result(
    number: int, table: int, body: Typed, run_by_me: RunByMe, director: TheDirector
) -> None:
    result = Result("forfeit", winner=body.winner)
    if body.scores:
        winner = rounds.by_scores(body.scores) if body.winner is None else body.winner
        result = Result("typed", body.scores, winner)
    await director.change(
        run_by_me, lambda each: rounds.type_result(each, number, table, result, time.time())
    )


@router.post("/{tournament_id}/rounds/{number}/{table}/pad")
async def keep_score(
    number: int,
    table: int,
    seen: Visible,
    me: Me,
    server: TheServer,
    director: TheDirector,
    request: Request,
) -> dict[str, str]:
    """The match's score pad. The first to ask keeps it, and the others follow it."""
    (_, _, tournament, page), run = seen.shown, server.database.run
    match = rounds.match_at(tournament, number, table)
    if match.table or not (seen.organiser or tournament.pair_of(me.id) in match.pairs):
        raise RefusedError("forbidden", "a score pad is for the players of a match with real cards")
    version = await run(pads.version, match.pad or "")
    if match.pad and version:
        return {"id": match.pad}
    charge(request, limits.PADS)
    known = {one.id: one.name for line in page.standings for one in line.players}
    names, pad_id = [known[one.id] for one in tournament.seats(match)], entries.new_key()
    await run(pads.begin, pad_id, me.id, tournament.terms.rules, names)

    def tie(now: Tournament) -> str:
        latest = rounds.match_at(now, number, table)
        latest.pad = pad_id if latest.pad == match.pad else latest.pad
        return latest.pad or pad_id

    if (tied := await director.change(tournament.id, tie)) != pad_id:
        await run(pads.erase, me.id, pad_id)
    return {"id": tied}


@router.post("/{tournament_id}/finish", status_code=204)
async def finish_early(run_by_me: RunByMe, director: TheDirector) -> None:
    await director.change(run_by_me, lambda each: rounds.finish_early(each, time.time()))
