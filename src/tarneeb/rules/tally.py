"""Adding up a score pad: each entry is checked and scored from its bids and tricks alone."""

from collections.abc import Iterable
from typing import NamedTuple

from tarneeb.rules.calls import ThrownIn
from tarneeb.rules.cards import SEATS, Seat
from tarneeb.rules.entries import Fault, ScoreEntry, ThrownInEntry
from tarneeb.rules.games import Rules, variant_of


class Scored(NamedTuple):
    """One entry's line. `points` is None for a hand in play, and for one with a fault."""

    dealer: Seat
    points: tuple[int, ...] | None
    totals: tuple[int, ...]
    fault: Fault | None


class Tally(NamedTuple):
    """A game's lines, and how it stands after them."""

    hands: list[Scored]
    totals: tuple[int, ...]
    winner: int | None
    next_dealer: Seat
    lowest_bids: tuple[int, ...]  # By seat, at these totals.


def tally(rules: Rules, dealer: Seat, hands: Iterable[ScoreEntry]) -> Tally:
    """A faulty entry keeps its place and its dealer, and nobody wins until it is corrected."""
    variant, entries = variant_of(rules), list(hands)
    totals = nothing = (0,) * len(variant.sides)
    scored, winner, in_doubt = list[Scored](), None, False
    for number, entry in enumerate(entries, 1):
        thrown_in = isinstance(entry, ThrownInEntry)
        fault = variant.entry_fault(entry, totals) if winner is None else Fault("game_over")
        points = None if fault else nothing if thrown_in else variant.entry_points(entry, totals)
        if points is not None:
            totals = tuple(map(sum, zip(totals, points, strict=True)))
        elif not fault and number < len(entries):
            fault = Fault("no_tricks")
        in_doubt = in_doubt or points is None
        if not in_doubt:
            winner = variant.winner(totals)
        scored.append(Scored(dealer, points, totals, fault))
        dealer = variant.next_dealer(dealer, _why_thrown_in(entry))
    lowest = tuple(variant.lowest_bid(seat, totals) for seat in SEATS)
    return Tally(scored, totals, winner, dealer, lowest)


def _why_thrown_in(entry: ScoreEntry) -> ThrownIn | None:
    if not isinstance(entry, ThrownInEntry):
        return None
    return "weak_hand" if entry.redeal else "all_passed"
