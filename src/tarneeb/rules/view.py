"""All that one seat may know, and what follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tarneeb.rules.calls import Bidding, Contract
from tarneeb.rules.cards import (
    DECK,
    PASS,
    SEATS,
    SUITS,
    Action,
    Card,
    Phase,
    Play,
    Seat,
    SeatAction,
    Suit,
    Trump,
)
from tarneeb.rules.diagrams import Diagram, Place
from tarneeb.rules.faces import spoken
from tarneeb.rules.games import Rules, variant_of
from tarneeb.rules.tricks import open_trick, trick_winners, winning_play

_DUE = {"bid": "to bid", "trump": "to name trump", "play": "to play"}
_CALLED = {PASS: "passed", "double": "doubled", "redouble": "redoubled", "redeal": "threw it in"}


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know of a hand. It is the only thing that a bot is given.

    Attributes:
        rules: The game and its house rules.
        seat: Whose view it is, or None for a spectator's.
        dealer: The seat that dealt.
        phase: `bid`, `trump`, `play` or `over`.
        to_act: The seat whose turn it is, or None once the hand is over.
        hand: The cards that this seat still holds. A spectator holds none.
        calls: The bidding so far, as `(seat, call)` pairs.
        trump: The trump, or None while it is not known.
        turned: The dealer's card that was shown to all, in a game that shows one.
        plays: The cards played so far, as `(seat, card)` pairs.
        scores: The scores before this hand.
        legal: What this seat may do now. It is empty unless it is this seat's turn.

    >>> from random import Random
    >>> from tarneeb import Game
    >>> game = Game.start("classic").deal(Random(1))
    >>> view = game.view(game.to_act)
    >>> len(view.hand), view.legal[:3]
    (13, ('pass', '7', '8'))
    """

    rules: Rules
    seat: Seat | None
    dealer: Seat
    phase: Phase
    to_act: Seat | None
    hand: tuple[Card, ...]
    calls: tuple[SeatAction, ...]
    trump: Trump | None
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
            if due in SUITS and card[0] != due:
                voids[seat].add(due)
        return tuple(frozenset(filter(None, suits)) for suits in voids)

    def __str__(self) -> str:
        return self._diagram().text()

    def _repr_html_(self) -> str:
        return self._diagram().html()

    def _diagram(self) -> Diagram:
        return diagram_of(self, [self.hand if seat == self.seat else () for seat in SEATS])


def bidding_in(view: View) -> Bidding:
    return Bidding.read(view.dealer, view.calls, view.scores)


def contracts_in(view: View) -> Sequence[Contract]:
    """The bids that stand so far."""
    return variant_of(view.rules).contracts(bidding_in(view))


def declared_in(view: View) -> Contract | None:
    """The highest bid so far, in a game where one player wins the bidding."""
    variant, bidding = variant_of(view.rules), bidding_in(view)
    return None if variant.declarer(bidding) is None else variant.contracts(bidding)[0]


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
        notes += [_CALLED.get(c, f"bid {spoken(c)}") for by, c in view.calls if by == seat]
        notes += [f"took {tricks}"] if tricks else []
        places.append(Place(notes, held[seat], dict(view.trick).get(seat)))
    return Diagram(", ".join(facts), places)
