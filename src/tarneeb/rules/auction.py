"""Tarneeb's auction, its scoring and its end."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from tarneeb.rules.cards import (
    BIDS,
    PASS,
    TRICKS,
    Action,
    Call,
    Card,
    Seat,
    partner_of,
    right_of,
    round_from,
    team_of,
)
from tarneeb.rules.house import TarneebRules

LOWEST_BID = 7
KABOOT_POINTS = 16
BID_KABOOT_POINTS = 26


class Contract(NamedTuple):
    declarer: Seat
    bid: int


def contract_of(calls: Sequence[Call]) -> Contract | None:
    """The highest bid so far, which is always the latest."""
    for seat, call in reversed(calls):
        if call != PASS:
            return Contract(seat, int(call))
    return None


class Auction(Struct, frozen=True):
    rules: TarneebRules

    sides = 2
    shows_card = False

    @property
    def opens_with_trump(self) -> bool:
        return self.rules.first_lead_trump

    @property
    def same_dealer_redeals(self) -> bool:
        return self.rules.all_pass == "same_dealer"

    def fixed_trump(self, turned: Card | None) -> None:
        return None

    def next_caller(self, dealer: Seat, calls: Sequence[Call]) -> Seat | None:
        contract = contract_of(calls)
        if contract and contract.bid == TRICKS:
            return None
        one_round = self.rules.auction == "one_round"
        done = {seat for seat, call in calls if call == PASS or one_round}
        if contract:
            done.add(contract.declarer)
        last = calls[-1][0] if calls else dealer
        for seat in round_from(right_of(last)):
            if seat not in done:
                return seat
        return None

    def legal_calls(
        self, seat: Seat, dealer: Seat, calls: Sequence[Call], scores: Sequence[int]
    ) -> tuple[Action, ...]:
        contract = contract_of(calls)
        may_equal = seat == dealer and self.rules.auction == "one_round"
        lowest = contract.bid + (0 if may_equal else 1) if contract else LOWEST_BID
        must_bid = seat == dealer and not contract and self.rules.all_pass == "dealer_bids"
        return BIDS[lowest:] if must_bid else (PASS, *BIDS[lowest:])

    def first_leader(
        self, dealer: Seat, calls: Sequence[Call], scores: Sequence[int]
    ) -> Seat | None:
        contract = contract_of(calls)
        return contract.declarer if contract else None

    def points(
        self, calls: Sequence[Call], tricks: Sequence[int], scores: Sequence[int]
    ) -> tuple[int, ...]:
        contract = contract_of(calls)
        assert contract is not None
        taken = tricks[contract.declarer] + tricks[partner_of(contract.declarer)]
        points = self.contract_points(contract.bid, taken)
        return points if team_of(contract.declarer) == 0 else points[::-1]

    def contract_points(self, bid: int, taken: int) -> tuple[int, int]:
        """What the declarer's team and the defenders score."""
        rules = self.rules
        bid_kaboot = rules.kaboot and bid == TRICKS
        if taken == TRICKS and rules.kaboot:
            return BID_KABOOT_POINTS if bid_kaboot else KABOOT_POINTS, 0
        if taken >= bid:
            return taken, 0
        penalty = KABOOT_POINTS if bid_kaboot else bid * rules.failed_bid_multiplier
        if rules.defenders_gain == "penalty":
            return -penalty, penalty
        return -penalty, (TRICKS - taken) * (
            2 if bid_kaboot and rules.double_defenders_on_13 else 1
        )

    def winner(self, scores: Sequence[int]) -> int | None:
        leader = 0 if scores[0] >= scores[1] else 1
        sunk = self.rules.lose_at_minus_target and scores[1 - leader] <= -self.rules.target
        return leader if scores[leader] >= self.rules.target or sunk else None
