"""A player's past games, and their data."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from tarneeb.club import analyses, figures, history, players
from tarneeb.server import belongings, limits
from tarneeb.server.doorman import Doorman
from tarneeb.server.reviewer import Reviewer
from tarneeb.server.routes.common import COSTLY, TheHall, TheReviewer
from tarneeb.server.routes.identity import Me, MeEvenIfBarred, drop_cookie
from tarneeb.tables.events import Person

_A_PAGE = 15
# Older hands count too, once their reviews have been opened.
_GAMES_REVIEWED_UNASKED = 20

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/games", dependencies=COSTLY)
async def my_games(
    me: Me, hall: TheHall, reviewer: TheReviewer, page: Annotated[int, Query(ge=1)] = 1
) -> dict[str, Any]:
    behind = await history.catch_up(hall.database, hall.log, me.id)
    games = await hall.database.run(history.games_of, me.id)
    pages = max(1, ceil(len(games) / _A_PAGE))
    page = min(page, pages)
    shown = games[(page - 1) * _A_PAGE : page * _A_PAGE]
    people = {one.id for game in shown for one in game.summary.seats if isinstance(one, Person)}
    names = await hall.database.run(players.names_in_logs, people)
    listed = [_listed(game, names, hall.doorman) for game in shown]
    this_page = {"page": page, "pages": pages, "games": listed, "behind": behind}
    if page > 1:
        return this_page
    losses = await hall.database.run(analyses.losses_in, [game.game_id for game in games])
    total, span, points = figures.trend_of(games, losses)
    trend = {
        "total": total._asdict(),
        "span": span,
        "points": [{"at": at} | point._asdict() for at, point in points],
        "reviewing": _ask_for_reviews(reviewer, me.id, games, losses),
    }
    return this_page | {"trend": trend}


def _listed(game: history.Played, names: Mapping[str, str], doorman: Doorman) -> dict[str, Any]:
    summary = game.summary
    may_return = summary.may_return and not doorman.bans(game.table_id)
    seats = [
        {"name": names.get(one.id, "") if isinstance(one, Person) else "", "bot": one and one.level}
        for one in summary.seats
    ]
    return {
        "id": game.game_id,
        "at": game.at,
        "preset": summary.preset,
        "target": summary.target,
        "outcome": summary.outcome,
        "scores": summary.scores,
        "you": summary.seat,
        "seats": seats,
        "hands": len({index for index, _ in summary.hands}),
        "reviewable": summary.reviewable,
        "table": game.table_id if may_return else None,
    }


def _ask_for_reviews(
    reviewer: Reviewer, player: str, games: Sequence[history.Played], known: figures.Losses
) -> bool:
    """True if any are on their way."""
    asked = False
    played = [game for game in games if game.summary.hands]
    for game_id, _, summary, _ in played[:_GAMES_REVIEWED_UNASKED]:
        if missing := [hand for hand in summary.hands if (game_id, *hand) not in known]:
            reviewer.catch_up(player, game_id, missing)
            asked = True
    return asked and reviewer.working


@router.get("/me/data")
async def download(me: MeEvenIfBarred, hall: TheHall) -> Response:
    hall.limits.spend(limits.DOWNLOADS, me.id)
    return StreamingResponse(await belongings.download(hall, me), media_type="application/json")


@router.post("/me/erase", status_code=204)
async def erase(me: MeEvenIfBarred, hall: TheHall, response: Response) -> None:
    await belongings.erase(hall, me)
    drop_cookie(response)
