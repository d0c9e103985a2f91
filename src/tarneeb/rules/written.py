"""A game played with real cards, checked and scored from its bids and tricks alone."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from tarneeb.rules.auction import Auction
from tarneeb.rules.cards import PASS, SEATS, TRICKS, Seat, right_of
from tarneeb.rules.house import Rules
from tarneeb.rules.own_bids import OwnBids
from tarneeb.rules.variant import Variant, dealer_after, variant_of

# Wider than any hand allows, so that a slip of the finger is kept and explained.
Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Counts: TypeAlias = tuple[Count, Count, Count, Count]


class WrittenContract(Struct, frozen=True, tag="contract"):
    """A hand of Tarneeb. `tricks` are the declarer's team's, and None while it is in play."""

    declarer: Annotated[int, Meta(ge=0, le=3)]
    bid: Count
    tricks: Count | None


class WrittenBids(Struct, frozen=True, tag="bids"):
    """A hand of Syrian 41 or 400, by seat. `waived` lets it stand below risen minimums."""

    bids: Counts
    tricks: Counts | None
    waived: bool = False


class ThrownIn(Struct, frozen=True, tag="thrown_in"):
    pass


Written: TypeAlias = WrittenContract | WrittenBids | ThrownIn


class Fault(Struct, frozen=True):
    """Why a hand does not count: it has `found` where the rules say `limit`."""

    cause: Literal[
        "low_bid",
        "high_bid",
        "low_total",
        "many_tricks",
        "tricks_total",
        "no_tricks",
        "dealer_must_bid",
        "other_game",
        "game_over",
    ]
    seat: Seat | None = None
    found: int = 0
    limit: int = 0
    risen_at: int | None = None  # The score that raised a minimum which would otherwise be met.


class Scored(NamedTuple):
    """`points` is None for a hand in play, and for one with a fault."""

    dealer: Seat
    points: tuple[int, ...] | None
    totals: tuple[int, ...]
    fault: Fault | None


class Tally(NamedTuple):
    hands: list[Scored]
    totals: tuple[int, ...]
    winner: int | None
    next_dealer: Seat
    lowest_bids: tuple[int, ...]  # By seat, at these totals.


def tally(rules: Rules, dealer: Seat, hands: Iterable[Written]) -> Tally:
    """Every hand keeps its place and its dealer. Nobody wins until those before it all count."""
    variant, written = variant_of(rules), list(hands)
    totals, scored = (0,) * variant.sides, list[Scored]()
    winner, in_doubt = None, False
    for number, hand in enumerate(written, 1):
        fault = _fault(variant, hand, dealer, totals) if winner is None else Fault("game_over")
        points = None if fault else _points(variant, hand, totals)
        if points is not None:
            totals = tuple(map(sum, zip(totals, points, strict=True)))
        elif not fault and number < len(written):
            fault = Fault("no_tricks")
        in_doubt = in_doubt or points is None
        if not in_doubt:
            winner = variant.winner(totals)
        scored.append(Scored(dealer, points, totals, fault))
        dealer = dealer_after(rules, dealer, isinstance(hand, ThrownIn))
    lowest = tuple(_lowest_bid(variant, seat, totals) for seat in SEATS)
    return Tally(scored, totals, winner, dealer, lowest)


def _lowest_bid(variant: Variant, seat: Seat, scores: Sequence[int]) -> int:
    """An opening bid, which is the same whoever deals."""
    return next(int(call) for call in variant.legal_calls(seat, seat, (), scores) if call != PASS)


def _points(variant: Variant, hand: Written, scores: Sequence[int]) -> tuple[int, ...] | None:
    if isinstance(hand, ThrownIn):
        return (0,) * variant.sides
    if hand.tricks is None:
        return None
    if isinstance(hand, WrittenBids):
        calls = [(seat, str(bid)) for seat, bid in enumerate(hand.bids)]
        return variant.points(calls, hand.tricks, scores)
    tricks = [0] * len(SEATS)
    tricks[hand.declarer], tricks[right_of(hand.declarer)] = hand.tricks, TRICKS - hand.tricks
    return variant.points([(hand.declarer, str(hand.bid))], tricks, scores)


def _fault(variant: Variant, hand: Written, dealer: Seat, scores: Sequence[int]) -> Fault | None:
    match variant, hand:
        case Auction(), ThrownIn() if PASS not in variant.legal_calls(dealer, dealer, (), scores):
            return Fault("dealer_must_bid")
        case _, ThrownIn():
            return None
        case Auction(), WrittenContract(declarer, bid, tricks):
            if fault := _bid_fault(variant, declarer, bid, scores):
                return fault
            taken = tricks or 0
            return Fault("many_tricks", None, taken, TRICKS) if taken > TRICKS else None
        case OwnBids() as own, WrittenBids() as bids:
            return _bids_fault(own, bids, scores)
    return Fault("other_game")


def _bid_fault(variant: Variant, seat: Seat, bid: int, scores: Sequence[int]) -> Fault | None:
    if bid > TRICKS:
        return Fault("high_bid", seat, bid, TRICKS)
    if bid >= (lowest := _lowest_bid(variant, seat, scores)):
        return None
    risen = bid >= _lowest_bid(variant, seat, (0,) * variant.sides)
    return Fault("low_bid", seat, bid, lowest, scores[seat] if risen else None)


def _bids_fault(game: OwnBids, hand: WrittenBids, scores: Sequence[int]) -> Fault | None:
    start = (0,) * game.sides
    if hand.waived:
        scores = start
    for seat, bid in enumerate(hand.bids):
        if fault := _bid_fault(game, seat, bid, scores):
            return fault
    if (total := sum(hand.bids)) < (lowest := game.lowest_total(scores)):
        risen = total >= game.lowest_total(start)
        return Fault("low_total", None, total, lowest, max(scores) if risen else None)
    if hand.tricks is not None and sum(hand.tricks) != TRICKS:
        return Fault("tricks_total", None, sum(hand.tricks), TRICKS)
    return None
