"""How good a player's deals have been, beside what fair shuffles give."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from math import comb, prod, sqrt
from typing import NamedTuple

from msgspec import Struct

from tarneeb.rules.cards import DECK, SUITS, TRICKS, Card

_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}


class Holdings(NamedTuple):
    """Sums over some dealt hands."""

    deals: int
    points: int
    aces: int
    longest: int  # The lengths of their longest suits.


class Luck(Struct):
    """A mean over my deals. In 19 of 20 fair runs it lies within `spread` of `expected`."""

    mean: float
    expected: float
    spread: float


class MyCards(Struct):
    deals: int
    points: Luck
    aces: Luck
    longest: Luck


def holdings(hands: Sequence[Sequence[Card]]) -> Holdings:
    ranks = [card[1] for hand in hands for card in hand]
    longest = sum(max(Counter(card[0] for card in hand).values()) for hand in hands)
    return Holdings(len(hands), sum(_POINTS.get(r, 0) for r in ranks), ranks.count("A"), longest)


def _drawn(values: Sequence[int]) -> tuple[float, float]:
    """The mean and variance of a hand's sum of these values, one for each card of the deck."""
    mean, variance = _moments((value, 1) for value in values)
    return TRICKS * mean, TRICKS * variance * (len(DECK) - TRICKS) / (len(DECK) - 1)


def _moments(ways: Iterable[tuple[int, int]]) -> tuple[float, float]:
    counted = list(ways)
    total = sum(count for _, count in counted)
    mean = sum(value * count for value, count in counted) / total
    return mean, sum((value - mean) ** 2 * count for value, count in counted) / total


def _longest_suit() -> tuple[float, float]:
    parts = product(range(TRICKS + 1), repeat=len(SUITS) - 1)
    shapes = ((*part, TRICKS - sum(part)) for part in parts if sum(part) <= TRICKS)
    return _moments((max(shape), prod(comb(TRICKS, n) for n in shape)) for shape in shapes)


_CHANCE = (
    _drawn([_POINTS.get(card[1], 0) for card in DECK]),
    _drawn([card[1] == "A" for card in DECK]),
    _longest_suit(),
)


def against_chance(held: Holdings) -> MyCards | None:
    deals, *sums = held
    if not deals:
        return None
    figures = (
        Luck(total / deals, mean, 1.96 * sqrt(variance / deals))
        for total, (mean, variance) in zip(sums, _CHANCE, strict=True)
    )
    return MyCards(deals, *figures)
