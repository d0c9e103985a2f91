"""Egyptian Tarneeb: each bid names its trump, a pass is not final, and a bid can be doubled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Literal

from tarneeb.rules.calls import DOUBLE, REDOUBLE, TRUMP_BIDS, Bid, Bidding, Call, Pass, Stake
from tarneeb.rules.cards import NO_TRUMP, SEATS, Seat, team_of
from tarneeb.rules.games.auction import AuctionGame, AuctionRules
from tarneeb.rules.games.variant import Remark
from tarneeb.rules.house import RuleValue


@dataclass(frozen=True, slots=True, repr=False)
class EgyptianRules(AuctionRules):
    """Egyptian Tarneeb: an auction in numbers and suits, with doubles."""

    _PRESETS: ClassVar[Mapping[str, Mapping[str, RuleValue]]] = {"egyptian": {}}

    suit_bids: ClassVar[Literal[True]] = True
    # Tarneeb's other rules cannot be changed here. A program written for Tarneeb may read them.
    auction: ClassVar[Literal["open"]] = "open"
    first_lead_trump: ClassVar[Literal[False]] = False
    failed_bid_multiplier: ClassVar[Literal[1]] = 1
    defenders_gain: ClassVar[Literal["tricks"]] = "tricks"
    double_defenders_on_13: ClassVar[Literal[True]] = True

    suit_order: Literal["CDHS", "CSHD"] = "CDHS"
    no_trump: Literal[True, False] = True
    auction_end: Literal["full_round", "three_passes"] = "full_round"
    redouble: Literal[False, True] = False
    doubling: Literal["declarer", "both"] = "declarer"
    all_pass: Literal["same_dealer", "next_dealer", "dealer_bids"] = "same_dealer"
    weak_hand: Literal[False, True] = False
    kaboot: Literal[True, False] = True
    defenders_kaboot: Literal[False, True] = False
    lose_at_minus_target: Literal[False, True] = False


class Egyptian(AuctionGame[EgyptianRules]):
    """Calls go round in turn until a bid has stood long enough. A new bid cancels a double."""

    __slots__ = ()

    rules_type = EgyptianRules
    games: ClassVar = {"egyptian": ("egyptian",)}

    @property
    def ladder(self) -> tuple[Bid, ...]:
        return _ladder(self.rules.suit_order, self.rules.no_trump)

    @property
    def other_calls(self) -> tuple[Call, ...]:
        doubles = (DOUBLE, REDOUBLE) if self.rules.redouble else (DOUBLE,)
        return (*super().other_calls, *doubles)

    def _next_in_auction(self, bidding: Bidding) -> Seat | None:
        quiet = bidding.since_last_bid
        if self.rules.auction_end == "three_passes" and bidding.last_bid:
            over = quiet[-3:] == [Pass()] * 3
        else:
            over = len(quiet) == len(SEATS)
        return None if over else (bidding.dealer + 1 + len(bidding.calls)) % 4

    def is_out(self, bidding: Bidding, seat: Seat) -> bool:
        return False

    def _raises(self, bidding: Bidding, seat: Seat) -> tuple[Call, ...]:
        if (last := bidding.last_bid) is None:
            return self.ladder
        bidder, bid = last
        higher = self.ladder[self.ladder.index(bid) + 1 :]
        if team_of(bidder) != team_of(seat):
            return (*higher, DOUBLE) if bidding.stake == 1 else higher
        return (*higher, REDOUBLE) if bidding.stake == 2 and self.rules.redouble else higher

    def contract_points(self, bid: int, taken: int, stake: Stake = 1) -> tuple[int, int]:
        ours, theirs = super().contract_points(bid, taken)
        return stake * ours, stake * theirs if self.rules.doubling == "both" else theirs

    def remarks(self, bidding: Bidding, tricks: Sequence[int]) -> list[Remark]:
        doubled: Remark = "doubled_both" if self.rules.doubling == "both" else "doubled"
        return [doubled] * (bidding.stake > 1) + super().remarks(bidding, tricks)


@cache
def _ladder(suit_order: str, no_trump: bool) -> tuple[Bid, ...]:
    order = [*suit_order, *[NO_TRUMP] * no_trump]
    bids = (bid for bid in TRUMP_BIDS if bid.trump in order)
    return tuple(sorted(bids, key=lambda bid: (bid.tricks, order.index(bid.trump or ""))))
