"""A game's hands as the rows of a score sheet, in words."""

from collections.abc import Sequence

from tarneeb.rules.cards import SEATS
from tarneeb.rules.faces import spoken
from tarneeb.rules.hand import Hand
from tarneeb.rules.view import View, bidding_in, declared_in

SEAT_NAMES = tuple(f"Seat {seat}" for seat in SEATS)
FIRST_SCORE = 3  # The column at which the scores begin.


def team_name(team: int, names: Sequence[str]) -> str:
    return f"{names[team]} & {names[team + 2]}"


def stake_mark(view: View) -> str:
    """What follows a contract: ` x2` if it is doubled, ` x4` if redoubled, or nothing."""
    return f" x{stake}" if (stake := bidding_in(view).stake) > 1 else ""


def score_rows(
    start: Sequence[int], hands: Sequence[Hand], names: Sequence[str]
) -> list[list[str]]:
    """A heading, a row for each hand, and the totals."""
    sides = [team_name(team, names) for team in (0, 1)] if len(start) == 2 else names
    rows = [["Hand", "Bid", "Took", *sides]]
    if any(start):
        rows.append(["Start", "", "", *map(str, start)])
    rows += [[str(number), *_row(hand, names)] for number, hand in enumerate(hands, 1)]
    return [*rows, ["Total", "", "", *map(str, hands[-1].totals if hands else start)]]


def _row(hand: Hand, names: Sequence[str]) -> list[str]:
    if hand.phase != "over" or hand.thrown_in:
        return ["thrown in" if hand.thrown_in else "unfinished", "", *[""] * len(hand.scores)]
    trump = spoken(hand.trump or "")
    points = [f"{gain:+}" if gain else "0" for gain in hand.points]
    if contract := declared_in(hand.view(None)):
        took = contract.taken(hand.tricks)
        return [
            f"{contract.bid}{trump}{stake_mark(hand.view(None))} {names[contract.bidder]}",
            str(took),
            *points,
        ]
    bids = " ".join(bid for _, bid in sorted(hand.calls))
    return [f"{bids} {trump}", " ".join(map(str, hand.tricks)), *points]
