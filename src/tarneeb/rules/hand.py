"""One hand, from the deal to the last trick."""

from collections.abc import Sequence, Sized
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tarneeb.rules.cards import (
    PASS,
    RANK,
    SUIT_NAMES,
    SUITS,
    Action,
    Call,
    Card,
    Play,
    Seat,
    Suit,
    right_of,
)
from tarneeb.rules.deal import Deal
from tarneeb.rules.diagrams import Diagram
from tarneeb.rules.errors import IllegalActionError, UnreadableError, quoted
from tarneeb.rules.house import Rules, rules_from
from tarneeb.rules.notation import is_whole, read_action, read_seat
from tarneeb.rules.tricks import open_trick, playable, winning_play
from tarneeb.rules.variant import variant_of
from tarneeb.rules.view import Phase, View, diagram_of


class Hand(Struct, frozen=True, gc=False):
    """A whole hand, hidden cards included. Make one with `start`; `act` gives the next.

    `scores` stand before the hand. `held` and `tricks` go by seat.
    """

    rules: Rules
    deal: Deal
    scores: tuple[int, ...]
    calls: tuple[Call, ...]
    trump: Suit | None
    plays: tuple[Play, ...]
    held: tuple[tuple[Card, ...], ...]
    tricks: tuple[int, ...]
    phase: Phase
    to_act: Seat | None
    legal: tuple[Action, ...]

    @classmethod
    def start(cls, rules: Rules | str, deal: Deal, scores: Sequence[int] | None = None) -> Self:
        if not isinstance(deal, Deal):
            raise UnreadableError(f"a hand starts from a Deal, not {quoted(deal)}")
        rules = rules_from(rules)
        variant = variant_of(rules)
        scores = checked_scores(rules, scores)
        if not variant.shows_card:
            deal = deal if deal.turned is None else replace(deal, turned=None)
        elif deal.turned is None:
            raise UnreadableError("these rules need the dealer's turned card")
        first = right_of(deal.dealer)
        trump = variant.fixed_trump(deal.turned)
        legal = variant.legal_calls(first, deal.dealer, (), scores)
        return cls(rules, deal, scores, (), trump, (), deal.hands, (0,) * 4, "bid", first, legal)

    def act(self, action: Action | int) -> "Hand":
        """The hand after the seat whose turn it is takes `action`."""
        if type(action) is not str or action not in self.legal:
            action = self._checked(action)
        seat = self.to_act
        assert seat is not None
        if self.phase == "play":
            return self._play(seat, action)
        if self.phase == "trump":
            return self._open_play(seat, action)
        return self._call(seat, action)

    def view(self, seat: Seat | None) -> View:
        """What `seat` may know; None is a spectator."""
        seat = None if seat is None else read_seat(seat)
        return View(
            rules=self.rules,
            seat=seat,
            dealer=self.deal.dealer,
            phase=self.phase,
            to_act=self.to_act,
            hand=() if seat is None else self.held[seat],
            calls=self.calls,
            trump=self.trump,
            turned=self.deal.turned,
            plays=self.plays,
            scores=self.scores,
            legal=self.legal if seat == self.to_act else (),
        )

    @property
    def thrown_in(self) -> bool:
        return self.phase == "over" and not self.plays

    @property
    def points(self) -> tuple[int, ...]:
        """Shaped like `scores`; zeros for a thrown-in or unfinished hand."""
        if self.phase != "over" or self.thrown_in:
            return (0,) * len(self.scores)
        return variant_of(self.rules).points(self.calls, self.tricks, self.scores)

    @property
    def totals(self) -> tuple[int, ...]:
        """The scores with this hand's points added."""
        return tuple(map(sum, zip(self.scores, self.points, strict=True)))

    @property
    def actions(self) -> tuple[Action, ...]:
        """Everything done so far, in order."""
        named = self.trump is not None and variant_of(self.rules).fixed_trump(None) is None
        return (
            *(call for _, call in self.calls),
            *([self.trump] if self.trump and named else []),
            *(card for _, card in self.plays),
        )

    def __repr__(self) -> str:
        return f"<Hand: {self._diagram().caption}, after {len(self.actions)} actions>"

    def __str__(self) -> str:
        return self._diagram().text()

    def _repr_html_(self) -> str:
        return self._diagram().html()

    def _diagram(self) -> Diagram:
        return diagram_of(self.view(None), self.held)

    def _call(self, seat: Seat, call: Action) -> "Hand":
        variant, dealer = variant_of(self.rules), self.deal.dealer
        calls = (*self.calls, (seat, call))
        if (caller := variant.next_caller(dealer, calls)) is not None:
            legal = variant.legal_calls(caller, dealer, calls, self.scores)
            return replace(self, calls=calls, to_act=caller, legal=legal)
        if (leader := variant.first_leader(dealer, calls, self.scores)) is None:
            return replace(self, calls=calls, phase="over", to_act=None, legal=())
        if self.trump is None:
            return replace(self, calls=calls, phase="trump", to_act=leader, legal=SUITS)
        return replace(self, calls=calls)._open_play(leader, self.trump)

    def _open_play(self, leader: Seat, trump: Suit) -> "Hand":
        due = trump if variant_of(self.rules).opens_with_trump else None
        legal = playable(self.held[leader], due)
        return replace(self, trump=trump, phase="play", to_act=leader, legal=legal)

    def _play(self, seat: Seat, card: Card) -> "Hand":
        plays, held, left = self.plays + ((seat, card),), [*self.held], [*self.held[seat]]
        left.remove(card)
        held[seat] = tuple(left)
        if on_table := len(plays) % 4:
            seat = right_of(seat)
            legal = playable(held[seat], plays[-on_table][1][0])
            return replace(self, plays=plays, held=tuple(held), to_act=seat, legal=legal)
        seat, tricks = winning_play(plays[-4:], self.trump)[0], [*self.tricks]
        tricks[seat] += 1
        legal = held[seat]
        hand = replace(
            self, plays=plays, held=tuple(held), tricks=tuple(tricks), to_act=seat, legal=legal
        )
        return hand if legal else replace(hand, phase="over", to_act=None)

    def _checked(self, typed: object) -> Action:
        if (action := read_action(typed)) not in self.legal:
            raise IllegalActionError(self._why_not(action))
        return action

    def _why_not(self, action: Action) -> str:
        """Explains a refusal. `legal` alone decides it."""
        if self.to_act is None:
            return f"{action} comes after the hand is over"
        refusal = f"seat {self.to_act} cannot"
        if self.phase == "bid":
            bids = [call for call in self.legal if call != PASS]
            or_pass = ", or pass" if PASS in self.legal else ""
            return f"{refusal} call {action}: bid {bids[0]} to {bids[-1]}{or_pass}"
        if self.phase == "trump":
            return f"{refusal} name {action} as trump: name S, H, D or C"
        if action not in RANK:
            return f"{refusal} play {action}: a card is due"
        if action not in self.held[self.to_act]:
            return f"{refusal} play {action}: it does not hold that card"
        duty = "follow" if open_trick(self.plays) else "lead"
        return f"{refusal} play {action}: it must {duty} {SUIT_NAMES[self.legal[0][0]]}"


def checked_scores(rules: Rules, scores: Sequence[int] | None) -> tuple[int, ...]:
    """Two scores for Tarneeb and four for the own-bid games; zeros if none are given."""
    sides = variant_of(rules).sides
    if scores is None:
        return (0,) * sides
    if not isinstance(scores, Sized) or len(scores) != sides or not all(map(is_whole, scores)):
        raise UnreadableError(f"{rules.preset} keeps {sides} whole scores, not {quoted(scores)}")
    return tuple(map(int, scores))
