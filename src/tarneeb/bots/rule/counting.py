"""Counting a hand's tricks before the bidding, as a player would."""

from collections.abc import Sequence
from math import erf, sqrt
from typing import NamedTuple

from tarneeb.rules.cards import NO_TRUMP, SUITS, Card, Suit, Trump
from tarneeb.rules.games.auction import is_weak

# What an ace, king, queen and jack are worth, each with enough small cards to guard it.
_TRUMP_HONOURS = (1.0, 0.8, 0.55, 0.3)
_SIDE_HONOURS = (1.0, 0.65, 0.3, 0.1)
# For a void, a singleton and a doubleton.
_RUFFS = (1.0, 0.6, 0.2)


class Count(NamedTuple):
    """The tricks that a hand should take by itself, by where they come from."""

    trump_length: float
    top_cards: float
    ruffs: float

    @property
    def total(self) -> float:
        return self.trump_length + self.top_cards + self.ruffs


def count_tricks(hand: Sequence[Card], trump: Trump) -> Count:
    """With no trumps, the length is that of the long suits that have the honours to be set up."""
    ranks = {suit: "".join(card[1] for card in hand if card[0] == suit) for suit in SUITS}
    if trump == NO_TRUMP:
        tops = [_honours(suit, _TRUMP_HONOURS) for suit in ranks.values()]
        long = (
            max(0, len(suit) - 4) * min(top / 2.35, 1)
            for suit, top in zip(ranks.values(), tops, strict=True)
        )
        return Count(sum(long), sum(tops), 0.0)
    trumps = ranks.pop(trump)
    top_trumps = _honours(trumps, _TRUMP_HONOURS)
    length = min(max(0, len(trumps) - 3) * 0.9, len(trumps) - top_trumps)
    shortness = sum(_RUFFS[len(side)] for side in ranks.values() if len(side) < len(_RUFFS))
    top_cards = top_trumps + sum(_honours(side, _SIDE_HONOURS) for side in ranks.values())
    return Count(length, top_cards, min(shortness, (len(trumps) - top_trumps - length) * 0.6))


def best_trump(hand: Sequence[Card]) -> Suit:
    """The suit that gives most tricks, with a bonus for length, which keeps control."""

    def worth(suit: Suit) -> float:
        return count_tricks(hand, suit).total + 0.3 * sum(card[0] == suit for card in hand)

    return max(SUITS, key=worth)


def stopped_suits(hand: Sequence[Card]) -> list[Suit]:
    """Those with an ace, or with a king, queen or jack that has enough small cards to guard it."""
    return [suit for suit in SUITS if not is_weak([card for card in hand if card[0] == suit])]


def chance_of(tricks: int, expected: float, spread: float) -> float:
    """The chance of taking at least that many, when the count is only an average."""
    return (1 + erf((expected - tricks + 0.5) / spread / sqrt(2))) / 2


def _honours(ranks: str, values: Sequence[float]) -> float:
    return sum(
        value if len(ranks) > guards else value * 0.3
        for guards, (honour, value) in enumerate(zip("AKQJ", values, strict=True))
        if honour in ranks
    )
