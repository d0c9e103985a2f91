"""A player's past games."""

import contextlib
from collections.abc import Mapping
from math import ceil
from typing import Annotated

from fastapi import Query, Response
from msgspec import UNSET, Struct, UnsetType

from tarneeb.features.accounts import players
from tarneeb.features.accounts.identity import Me
from tarneeb.features.history import figures, index
from tarneeb.features.history.reviewing import ask_for_reviews
from tarneeb.features.history.summaries import Outcome
from tarneeb.features.reviews import analyses
from tarneeb.features.reviews.messages import Participant
from tarneeb.features.reviews.reviewer import TheReviewer
from tarneeb.rules.cards import Seat
from tarneeb.server.core import Server
from tarneeb.server.http.dependencies import COSTLY, TheServer, answer, page_router
from tarneeb.store.errors import StoreError
from tarneeb.tables.events import Person

PAGES = ("/games", "/games/{page}")

_A_PAGE = 15

router = page_router()


class PastGame(Struct):
    """A line of My games."""

    id: str
    at: float
    preset: str
    target: int
    outcome: Outcome
    scores: tuple[int, ...]
    you: Seat
    seats: list[Participant]
    hands: int
    reviewable: bool
    part_of: str
    table: str | None  # Only while the game goes on, and I may sit there.


class Past(Struct):
    """A page of My games. Only the first has the trend."""

    page: int
    pages: int
    games: list[PastGame]
    behind: bool  # The server has more games to sum up.
    trend: figures.Trend | UnsetType = UNSET


@router.get("/games", dependencies=COSTLY)
async def my_games(
    me: Me, server: TheServer, reviewer: TheReviewer, page: Annotated[int, Query(ge=1)] = 1
) -> Response:
    behind = False
    with contextlib.suppress(StoreError):  # These write. On a full disk the list is a little old.
        await server.game_events.flush()
        behind = await index.catch_up(server.database, server.log, me.id)
    games = await server.database.run(index.games_of, me.id)
    pages = max(1, ceil(len(games) / _A_PAGE))
    page = min(page, pages)
    shown = games[(page - 1) * _A_PAGE : page * _A_PAGE]
    people = {one.id for game in shown for one in game.summary.seats if isinstance(one, Person)}
    names = await server.database.run(players.names_in_logs, people)
    past = Past(page, pages, [_listed(server, game, names) for game in shown], behind)
    if page == 1:
        losses = await server.database.run(analyses.losses_in, [game.game_id for game in games])
        reviewing = ask_for_reviews(server, reviewer, me.id, games, losses)
        past.trend = figures.trend_of(games, losses, reviewing)
    return answer(past)


def _listed(server: Server, game: index.Played, names: Mapping[str, str]) -> PastGame:
    summary = game.summary
    may_return = summary.may_return and not server.bans.covers(game.table_id)
    seats = [
        Participant(
            names.get(one.id, "") if isinstance(one, Person) else "", one.level if one else None
        )
        for one in summary.seats
    ]
    return PastGame(
        id=game.game_id,
        at=game.at,
        preset=summary.preset,
        target=summary.target,
        outcome=summary.outcome,
        scores=summary.scores,
        you=summary.seat,
        seats=seats,
        hands=len({hand for hand, _ in summary.hands}),
        reviewable=summary.reviewable,
        part_of=summary.part_of,
        table=game.table_id if may_return else None,
    )
