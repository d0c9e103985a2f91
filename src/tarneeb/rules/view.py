"""All that one seat may know, and what follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tarneeb.rules.cards import DECK, PASS, SEATS, Action, Call, Card, Play, Seat, Suit
from tarneeb.rules.diagrams import Diagram, Place
from tarneeb.rules.faces import spoken
from tarneeb.rules.house import Rules
from tarneeb.rules.tricks import open_trick, trick_winners, winning_play
from tarneeb.rules.variant import variant_of

Phase: TypeAlias = Literal["bid", "trump", "play", "over"]
_DUE = {"bid": "to bid", "trump": "to name trump", "play": "to play"}


@dataclass(frozen=True, slots=True)
class View:
    """A spectator has no `seat` and an empty `hand`. `scores` stand before this deal."""

    rules: Rules
    seat: Seat | None
    dealer: Seat
    phase: Phase
    to_act: Seat | None
    hand: tuple[Card, ...]
    calls: tuple[Call, ...]
    trump: Suit | None
    turned: Card | None
    plays: tuple[Play, ...]
    scores: tuple[int, ...]
    legal: tuple[Action, ...]

    @property
    def trick(self) -> tuple[Play, ...]:
        """The cards on the table."""
        return open_trick(self.plays)

    @property
    def winning(self) -> Play | None:
        """The play that takes the trick as it stands."""
        return winning_play(trick, self.trump) if (trick := self.trick) else None

    @property
    def tricks(self) -> tuple[int, ...]:
        """Tricks taken so far, by seat."""
        winners = trick_winners(self.plays, self.trump)
        return tuple(winners.count(seat) for seat in SEATS)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that the other seats still hold between them."""
        seen = {card for _, card in self.plays}.union(self.hand)
        return tuple(card for card in DECK if card not in seen)

    @property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """The suits that each seat has shown that it lacks."""
        voids: list[set[Suit | None]] = [set() for _ in SEATS]
        for at, (seat, card) in enumerate(self.plays):
            due: Suit | None = self.plays[at - at % 4][1][0]
            if at == 0 and variant_of(self.rules).opens_with_trump:
                due = self.trump
            if card[0] != due:
                voids[seat].add(due)
        return tuple(frozenset(filter(None, suits)) for suits in voids)

    def __str__(self) -> str:
        return self._diagram().text()

    def _repr_html_(self) -> str:
        return self._diagram().html()

    def _diagram(self) -> Diagram:
        return diagram_of(self, [self.hand if seat == self.seat else () for seat in SEATS])


def diagram_of(view: View, held: Sequence[Sequence[Card]]) -> Diagram:
    facts = [f"{view.rules.preset} at {' : '.join(map(str, view.scores))}"]
    facts += [f"turned {spoken(view.turned)}"] if view.turned else []
    facts += [f"trump {spoken(view.trump)}"] if view.trump else []
    if view.to_act is not None:
        facts.append(f"seat {view.to_act} {_DUE[view.phase]}")
    else:
        facts.append("played out" if view.plays else "thrown in")
    places = []
    for seat, tricks in enumerate(view.tricks):
        notes = ["dealer"] if seat == view.dealer else []
        notes += ["passed" if c == PASS else f"bid {c}" for by, c in view.calls if by == seat]
        notes += [f"took {tricks}"] if tricks else []
        places.append(Place(notes, held[seat], dict(view.trick).get(seat)))
    return Diagram(", ".join(facts), places)
