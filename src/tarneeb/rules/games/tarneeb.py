"""Tarneeb: an auction in numbers, whose winner then names the trump."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from tarneeb.rules.calls import NUMBER_BIDS, Bid, Bidding, Call, Pass
from tarneeb.rules.cards import SUITS, TRICKS, TRUMPS, Seat, Trump, right_of, round_from
from tarneeb.rules.games.auction import KABOOT_POINTS, AuctionGame, AuctionRules
from tarneeb.rules.games.variant import Remark
from tarneeb.rules.house import RuleValue, added_later

LOWEST_BID = 7


@dataclass(frozen=True, slots=True, repr=False)
class TarneebRules(AuctionRules):
    """Tarneeb: an auction for the right to name trump, and scores by partnership."""

    _PRESETS: ClassVar[Mapping[str, Mapping[str, RuleValue]]] = {
        "classic": {},
        "classic-double": {"failed_bid_multiplier": 2, "defenders_gain": "penalty"},
    }

    suit_bids: ClassVar[Literal[False]] = False

    auction: Literal["open", "one_round"] = "open"
    all_pass: Literal["same_dealer", "next_dealer", "dealer_bids"] = "same_dealer"
    first_lead_trump: Literal[False, True] = False
    failed_bid_multiplier: Literal[1, 2] = 1
    defenders_gain: Literal["tricks", "penalty"] = "tricks"
    kaboot: Literal[True, False] = True
    double_defenders_on_13: Literal[True, False] = True
    lose_at_minus_target: Literal[False, True] = False
    no_trump: Literal[False, True] = added_later(False)
    weak_hand: Literal[False, True] = added_later(False)
    defenders_kaboot: Literal[False, True] = added_later(False)


class Tarneeb(AuctionGame[TarneebRules]):
    """A pass is final, and a bid of 13 ends the auction at once."""

    __slots__ = ()

    rules_type = TarneebRules
    games: ClassVar = {"tarneeb": ("classic", "classic-double")}

    @property
    def ladder(self) -> tuple[Bid, ...]:
        return NUMBER_BIDS[LOWEST_BID:]

    @property
    def trumps(self) -> tuple[Trump, ...]:
        return TRUMPS if self.rules.no_trump else SUITS

    @property
    def opens_with_trump(self) -> bool:
        return self.rules.first_lead_trump

    def _next_in_auction(self, bidding: Bidding) -> Seat | None:
        out = self._out(bidding)
        if last := bidding.last_bid:
            if last[1].tricks == TRICKS:
                return None
            out.add(last[0])
        for seat in round_from(right_of(bidding.calls[-1][0] if bidding.calls else bidding.dealer)):
            if seat not in out:
                return seat
        return None

    def is_out(self, bidding: Bidding, seat: Seat) -> bool:
        return seat in self._out(bidding)

    def _out(self, bidding: Bidding) -> set[Seat]:
        one_round = self.rules.auction == "one_round"
        return {seat for seat, call in bidding.calls if one_round or isinstance(call, Pass)}

    def _raises(self, bidding: Bidding, seat: Seat) -> tuple[Call, ...]:
        if last := bidding.last_bid:
            may_equal = seat == bidding.dealer and self.rules.auction == "one_round"
            return NUMBER_BIDS[last[1].tricks + (not may_equal) :]
        return self.ladder

    def _failed_points(self, bid: int, taken: int) -> tuple[int, int]:
        rules = self.rules
        bid_kaboot = rules.kaboot and bid == TRICKS
        penalty = KABOOT_POINTS if bid_kaboot else bid * rules.failed_bid_multiplier
        if rules.defenders_gain == "penalty":
            return -penalty, penalty
        return -penalty, self._for_tricks(
            taken, 2 if bid_kaboot and rules.double_defenders_on_13 else 1
        )

    def _defenders_remark(self, taken: int, gained: int) -> Remark:
        if self.rules.defenders_gain == "penalty":
            return "defenders_penalty"
        return super()._defenders_remark(taken, gained)
