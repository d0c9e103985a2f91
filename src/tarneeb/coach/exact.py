"""The exact result of an ending, when both teams see every card and play for tricks.

Only the order of the cards in a suit matters, so a suit is kept as its cards' holders from the
top. Endings that differ only in cards already played are then searched once.
"""

from typing import TypeAlias

from tarneeb.rules.cards import SUITS, Card, Seat, in_order, team_of
from tarneeb.rules.ending import Ending

Holders: TypeAlias = tuple[tuple[Seat, ...], ...]
"""By suit, who holds each card from the highest."""
Place: TypeAlias = tuple[int, int]
"""A card, as its suit and the number of cards above it."""


def solve(ending: Ending) -> dict[Card, int]:
    """For each legal card, best first, the tricks still to be taken by the team that plays it."""
    owners = {card: seat for seat, cards in enumerate(ending.held) for card in cards}
    owners |= {card: seat for seat, card in ending.trick}
    suits = [[card for card in in_order(owners) if card[0] == suit] for suit in SUITS]
    holders = tuple(tuple(owners[card] for card in cards) for cards in suits)
    places = {card: (suit, at) for suit, cards in enumerate(suits) for at, card in enumerate(cards)}
    trump = SUITS.index(ending.trump) if ending.trump in SUITS else None
    search, left = _Search(trump, team_of(ending.to_act)), len(owners) // 4
    leader = ending.trick[0][0] if ending.trick else ending.to_act
    tricks, guess = {}, left // 2
    for card in ending.legal:
        trick = tuple(places[each] for each in (*dict(ending.trick).values(), card))
        while guess < left and search.goes_on(holders, leader, trick, guess + 1):
            guess += 1
        while not search.goes_on(holders, leader, trick, guess):
            guess -= 1
        tricks[card] = guess
    return dict(sorted(tricks.items(), key=lambda item: -item[1]))


class _Search:
    """Asks whether one team can take so many tricks, and remembers the bounds that it proves."""

    def __init__(self, trump: int | None, team: int) -> None:
        self._trump, self._team = trump, team
        self._bounds: dict[tuple[Holders, Seat], tuple[int, int]] = {}

    def goes_on(self, holders: Holders, leader: Seat, trick: tuple[Place, ...], need: int) -> bool:
        """The cards of the `trick` on the table are still among the `holders`."""
        if len(trick) == 4:
            suit, at = self._best(trick)
            winner, rest = holders[suit][at], [*holders]
            for suit, at in sorted(trick, reverse=True):
                rest[suit] = rest[suit][:at] + rest[suit][at + 1 :]
            return self._takes(tuple(rest), winner, need - (winner % 2 == self._team))
        seat = (leader + len(trick)) % 4
        ours = seat % 2 == self._team
        for card in self._choices(holders, seat, trick):
            if self.goes_on(holders, leader, (*trick, card), need) == ours:
                return ours
        return not ours

    def _takes(self, holders: Holders, leader: Seat, need: int) -> bool:
        key = holders, leader
        least, most = self._bounds.get(key) or self._first_bounds(holders)
        if not least < need <= most:
            return need <= least
        takes = self.goes_on(holders, leader, (), need)
        self._bounds[key] = (need, most) if takes else (least, need - 1)
        return takes

    def _first_bounds(self, holders: Holders) -> tuple[int, int]:
        """The top trumps in one hand take a trick each, whatever happens."""
        left = sum(map(len, holders)) // 4
        trumps = () if self._trump is None else holders[self._trump]
        sure = next((at for at, seat in enumerate(trumps) if seat != trumps[0]), len(trumps))
        return (sure, left) if sure and trumps[0] % 2 == self._team else (0, left - sure)

    def _best(self, trick: tuple[Place, ...]) -> Place:
        best = trick[0]
        for card in trick[1:]:
            if card < best if card[0] == best[0] else card[0] == self._trump:
                best = card
        return best

    def _choices(self, holders: Holders, seat: Seat, trick: tuple[Place, ...]) -> list[Place]:
        """One of each run of touching cards, the likeliest to be right first."""
        suits = trick[0][:1] if trick and seat in holders[trick[0][0]] else range(4)
        cards = [
            (suit, at)
            for suit in suits
            for at, holder in enumerate(holders[suit])
            if holder == seat and (not at or holders[suit][at - 1] != seat)
        ]
        if not trick:
            return sorted(cards, key=lambda card: (holders[card[0]][0] % 2 != seat % 2, card[1]))
        best = self._best(trick)
        theirs = holders[best[0]][best[1]] % 2 != seat % 2
        cards.sort(key=lambda card: ((self._best((best, card)) == card) != theirs, -card[1]))
        return cards
