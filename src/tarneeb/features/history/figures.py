"""How a player is doing, in all and over time."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from operator import add, sub
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple, replace

from tarneeb.features.history.index import Played
from tarneeb.features.reviews.analyses import Place

# None: reviewed, but a bot made every decision.
Losses: TypeAlias = Mapping[Place, float | None]

_POINTS = 30
_SHORTEST_SPAN = 5


class Figures(Struct):
    """Sums over some games."""

    finished: int = 0
    won: int = 0
    contracts: int = 0
    made: int = 0
    hands: int = 0
    reviewed: int = 0
    lost: float = 0.0  # In the hands reviewed.


class TrendPoint(Figures):
    """The figures of the games up to the one that was begun at this time."""

    at: float = 0.0


class Trend(Struct):
    """How a player is doing. Each point, oldest first, sums up `span` games."""

    total: Figures
    span: int
    points: list[TrendPoint]
    reviewing: bool  # More reviews are on their way.


def _figures_of(game: Played, known: Losses) -> Figures:
    summary = game.summary
    keys = [(game.game_id, *hand) for hand in summary.hands]
    reviews = [known[key] for key in keys if key in known]
    lost = [points for points in reviews if points is not None]
    return Figures(
        finished=summary.outcome in ("won", "lost"),
        won=summary.outcome == "won",
        contracts=summary.contracts,
        made=summary.made,
        hands=len(keys) - reviews.count(None),
        reviewed=len(lost),
        lost=sum(lost),
    )


def trend_of(newest_first: Sequence[Played], known: Losses, reviewing: bool = False) -> Trend:
    """Of the games in which the player has played a hand."""
    games = [game for game in reversed(newest_first) if game.summary.hands]
    each = (astuple(_figures_of(game, known)) for game in games)
    sums = list(accumulate(each, lambda a, b: tuple(map(add, a, b)), initial=astuple(Figures())))
    span = max(min(_SHORTEST_SPAN, len(games)), len(games) // 10, 1)
    # With games enough, every point has a whole span behind it.
    first = span if len(games) >= 2 * span else 1
    step = (len(games) - first) // _POINTS + 1
    points = [
        replace(TrendPoint(*map(sub, sums[end], sums[max(0, end - span)])), at=games[end - 1].at)
        for end in reversed(range(len(games), first - 1, -max(1, step)))
    ]
    return Trend(Figures(*sums[-1]), span, points, reviewing)
