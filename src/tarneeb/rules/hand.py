"""One hand, from the deal to the last trick."""

from collections.abc import Sequence, Sized
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tarneeb.rules.calls import CALLS, Bid, Bidding, ThrownIn
from tarneeb.rules.cards import (
    DECK,
    RANK,
    SUIT_NAMES,
    Action,
    Card,
    Phase,
    Play,
    Seat,
    SeatAction,
    Trump,
    right_of,
)
from tarneeb.rules.deal import Deal
from tarneeb.rules.diagrams import Diagram
from tarneeb.rules.errors import IllegalActionError, UnreadableError, quoted
from tarneeb.rules.games import Rules, variant_of
from tarneeb.rules.notation import is_whole, read_action, read_seat
from tarneeb.rules.presets import rules_from
from tarneeb.rules.tricks import open_trick, playable, winning_play
from tarneeb.rules.view import View, diagram_of


class Hand(Struct, frozen=True, gc=False):
    """A whole hand, hidden cards included. Make one with `start`; `act` gives the next.

    Attributes:
        rules: The game and its house rules.
        deal: The cards as they were dealt.
        scores: The scores before this hand.
        calls: The bidding so far, as `(seat, call)` pairs.
        trump: The trump, or None while it is not known.
        plays: The cards played so far, as `(seat, card)` pairs.
        held: By seat, the cards still held.
        tricks: By seat, the tricks taken.
        phase: `bid`, `trump`, `play` or `over`.
        to_act: The seat whose turn it is, or None once the hand is over.
        legal: What that seat may do.

    >>> from random import Random
    >>> hand = Hand.start("classic", Deal.shuffled(Random(1), dealer=3))
    >>> for action in (7, "pass", "pass", "pass"):
    ...     hand = hand.act(action)
    >>> hand.phase, hand.to_act, hand.legal
    ('trump', 0, ('S', 'H', 'D', 'C'))
    """

    rules: Rules
    deal: Deal
    scores: tuple[int, ...]
    calls: tuple[SeatAction, ...]
    trump: Trump | None
    plays: tuple[Play, ...]
    held: tuple[tuple[Card, ...], ...]
    tricks: tuple[int, ...]
    phase: Phase
    to_act: Seat | None
    legal: tuple[Action, ...]

    @classmethod
    def start(cls, rules: Rules | str, deal: Deal, scores: Sequence[int] | None = None) -> Self:
        """The hand before its first call. `scores` stand before it, and are zeros if not given."""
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
        trump = variant.trump_at_deal(deal.turned)
        calls = variant.legal_calls(Bidding(deal.dealer, (), scores), first, deal.hands[first])
        legal = tuple([call.text for call in calls])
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
        held, legal = private_part(self, seat)
        return View(
            rules=self.rules,
            seat=seat,
            dealer=self.deal.dealer,
            phase=self.phase,
            to_act=self.to_act,
            hand=held,
            calls=self.calls,
            trump=self.trump,
            turned=self.deal.turned,
            plays=self.plays,
            scores=self.scores,
            legal=legal,
        )

    @property
    def thrown_in(self) -> bool:
        """Whether the hand ended in the bidding, with no card played."""
        return self.phase == "over" and not self.plays

    @property
    def points(self) -> tuple[int, ...]:
        """Shaped like `scores`; zeros for a thrown-in or unfinished hand."""
        if self.phase != "over" or self.thrown_in:
            return (0,) * len(self.scores)
        return variant_of(self.rules).points(bidding_of(self), self.tricks)

    @property
    def totals(self) -> tuple[int, ...]:
        """The scores with this hand's points added."""
        return tuple(map(sum, zip(self.scores, self.points, strict=True)))

    @property
    def actions(self) -> tuple[Action, ...]:
        """Everything done so far, in order."""
        named = self.trump is not None and variant_of(self.rules).trumps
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

    def _call(self, seat: Seat, text: Action) -> "Hand":
        variant, calls = variant_of(self.rules), self.calls + ((seat, text),)
        bidding = Bidding.read(self.deal.dealer, calls, self.scores)
        if (caller := variant.next_caller(bidding)) is not None:
            legal = [call.text for call in variant.legal_calls(bidding, caller, self.held[caller])]
            return replace(self, calls=calls, to_act=caller, legal=tuple(legal))
        if variant.thrown_in(bidding):
            return replace(self, calls=calls, phase="over", to_act=None, legal=())
        leader = variant.first_leader(bidding)
        if trumps := variant.trumps:
            return replace(self, calls=calls, phase="trump", to_act=leader, legal=trumps)
        trump = self.trump or bidding.bids[-1][1].trump
        assert trump is not None
        return replace(self, calls=calls)._open_play(leader, trump)

    def _open_play(self, leader: Seat, trump: Trump) -> "Hand":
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
        return hand if len(plays) < len(DECK) else replace(hand, phase="over", to_act=None)

    def _checked(self, typed: object) -> Action:
        if (action := read_action(typed, self.phase)) not in self.legal:
            raise IllegalActionError(self._why_not(action))
        return action

    def _why_not(self, action: Action) -> str:
        """Words the refusal of an action that is not in `legal`."""
        if self.to_act is None:
            return f"{action} comes after the hand is over"
        refusal = f"seat {self.to_act} cannot"
        if self.phase == "bid":
            return f"{refusal} call {action}: {calls_in_words(self.legal, 'bid ')}"
        if self.phase == "trump":
            *others, last = self.legal
            return f"{refusal} name {action} as trump: name {', '.join(others)} or {last}"
        if action not in RANK:
            return f"{refusal} play {action}: a card is due"
        if action not in self.held[self.to_act]:
            return f"{refusal} play {action}: it does not hold that card"
        duty = "follow" if open_trick(self.plays) else "lead"
        return f"{refusal} play {action}: it must {duty} {SUIT_NAMES[self.legal[0][0]]}"


def private_part(hand: Hand, seat: Seat | None) -> tuple[tuple[Card, ...], tuple[Action, ...]]:
    """All that a seat's view adds to a spectator's: its cards, and its actions on its turn."""
    if seat is None:
        return (), ()
    return hand.held[seat], hand.legal if seat == hand.to_act else ()


def bidding_of(hand: Hand) -> Bidding:
    return Bidding.read(hand.deal.dealer, hand.calls, hand.scores)


def why_thrown_in(hand: Hand) -> ThrownIn | None:
    return variant_of(hand.rules).thrown_in(bidding_of(hand)) if hand.thrown_in else None


def calls_in_words(legal: Sequence[Action], before_bids: str = "") -> str:
    """Such as `7 to 13, or pass`."""
    bids = [text for text in legal if isinstance(CALLS[text], Bid)]
    span = [before_bids + " to ".join(dict.fromkeys([bids[0], bids[-1]]))] if bids else []
    return ", or ".join(span + [text for text in legal if text not in bids])


def checked_scores(rules: Rules, scores: Sequence[int] | None) -> tuple[int, ...]:
    """One score for each of the game's sides, or zeros if none are given."""
    sides = len(variant_of(rules).sides)
    if scores is None:
        return (0,) * sides
    if not isinstance(scores, Sized) or len(scores) != sides or not all(map(is_whole, scores)):
        raise UnreadableError(f"{rules.preset} keeps {sides} whole scores, not {quoted(scores)}")
    return tuple(map(int, scores))
