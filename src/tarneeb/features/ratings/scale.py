"""From performances to a rating. docs/ratings.md explains it, and `benchmarks.rating` tests it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from tarneeb.coach.verdicts import Performance

VERSION = 1
"""Stored with each rated game. New bots need a new version, placed on this one's scale."""

NORMAL, HARD = 1500, 1700


class Scale(NamedTuple):
    """One game's figures, measured once by `benchmarks.rating` and then frozen."""

    normal_loses: float  # Points a hand, beside `hard`.
    usual_stake: float  # Summed over a game.
    easy: int
    expert: int

    @property
    def anchors(self) -> dict[str, int]:
        return {"easy": self.easy, "normal": NORMAL, "hard": HARD, "expert": self.expert}


SCALES: Mapping[str, Scale] = {
    "tarneeb": Scale(1.28, 0.122, 1400, 1730),
    "syrian41": Scale(0.78, 0.252, 1410, 1810),
    "400": Scale(1.25, 0.123, 1370, 1810),
    "egyptian": Scale(1.51, 0.121, 1360, 1790),
}

# Standard deviations: of one game's performance, and of a player's change from game to game.
_GAME_NOISE, _DRIFT = 240.0, 6.0
_WALK_OUT_COST = 300


class Evidence(NamedTuple):
    """What one game says of a player. A game of the usual length has a `weight` of 1."""

    weight: float
    weighted: float  # The performance, as a rating, times that weight.
    walked_out: bool = False


class Rating(NamedTuple):
    mean: float
    deviation: float


NEWCOMER = Rating(1400.0, 250.0)


def evidence_of(scale: Scale, hands: Iterable[Performance], walked_out: bool = False) -> Evidence:
    """The stakes are known before each deal, so within it only the chance of winning counts."""
    gain, stake = map(sum, zip((0.0, 0.0), *((h.gain, h.stake) for h in hands), strict=True))
    weighted = HARD * stake + (HARD - NORMAL) * gain / scale.normal_loses
    return Evidence(stake / scale.usual_stake, weighted / scale.usual_stake, walked_out)


def ratings_after(games: Iterable[Evidence]) -> Iterator[Rating]:
    """The rating after each game, oldest first, by a Kalman filter."""
    rating = NEWCOMER
    for game in games:
        rating = _updated(rating, game.weight, game.weighted)
        if game.walked_out:
            rating = rating._replace(mean=_updated(rating, 1, rating.mean - _WALK_OUT_COST).mean)
        yield rating


def _updated(rating: Rating, weight: float, weighted: float) -> Rating:
    known = _GAME_NOISE**2 / (rating.deviation**2 + weight * _DRIFT**2)  # Counted in games.
    mean = (known * rating.mean + weighted) / (known + weight)
    return Rating(mean, _GAME_NOISE / (known + weight) ** 0.5)
