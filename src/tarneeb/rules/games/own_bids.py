"""Syrian 41 and 400: each player bids once, for their own tricks, and keeps their own score."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from tarneeb.rules.calls import NUMBER_BIDS, Bid, Bidding, Call, Contract, ThrownIn
from tarneeb.rules.cards import SEATS, TRICKS, Card, Seat, Suit, right_of
from tarneeb.rules.entries import BidsEntry, Fault, ScoreEntry, ThrownInEntry
from tarneeb.rules.games.variant import Remark, Variant
from tarneeb.rules.house import HouseRules, RuleValue

LOWEST_BID = 2
LOWEST_TOTAL = 11

_SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}
_RISES_AT = (30, 40, 50)
_VALUES_400 = {7: 14, 8: 16, 9: 27, 10: 40, 11: 40, 12: 40, 13: 40}
_VALUES_400_EARLY = _VALUES_400 | {5: 10, 6: 12}
_EARLY_BELOW = 30
_HELD_BACK: dict[str, Remark] = {
    "partner_positive": "needs_partner_positive",
    "opponents_positive": "needs_opponents_positive",
    "partner_not_negative": "needs_partner_not_negative",
}


@dataclass(frozen=True, slots=True, repr=False)
class OwnBidRules(HouseRules):
    """Syrian 41 and 400: each player bids for their own tricks and keeps their own score."""

    _PRESETS: ClassVar[Mapping[str, Mapping[str, RuleValue]]] = {
        "syrian41": {},
        "syrian41-transfer": {"failed_bid_to_opponents": True, "win_needs": "opponents_positive"},
        "400": {"trump_from": "hearts", "bid_values": "400", "rising_minimums": True},
    }

    own_bids: ClassVar[Literal[True]] = True
    suit_bids: ClassVar[Literal[False]] = False

    trump_from: Literal["turned_card", "hearts"] = "turned_card"
    bid_values: Literal["face", "double_from_7", "400"] = "face"
    rising_minimums: Literal[False, True] = False
    failed_bid_to_opponents: Literal[False, True] = False
    win_needs: Literal["partner_positive", "opponents_positive", "partner_not_negative"] = (
        "partner_positive"
    )


class OwnBids(Variant[OwnBidRules]):
    """Nobody passes. The hand is thrown in if the four bids add up to too little."""

    __slots__ = ()

    rules_type = OwnBidRules
    games: ClassVar = {"syrian41": ("syrian41", "syrian41-transfer"), "400": ("400",)}
    sides = tuple((seat,) for seat in SEATS)

    @property
    def shows_card(self) -> bool:
        return self.rules.trump_from == "turned_card"

    def trump_at_deal(self, turned: Card | None) -> Suit:
        return _SAME_COLOUR[turned[0]] if turned else "H"

    @property
    def ladder(self) -> tuple[Bid, ...]:
        return NUMBER_BIDS[LOWEST_BID:]

    def next_caller(self, bidding: Bidding) -> Seat | None:
        made = len(bidding.calls)
        return (bidding.dealer + 1 + made) % 4 if made < len(SEATS) else None

    def is_out(self, bidding: Bidding, seat: Seat) -> bool:
        return any(caller == seat for caller, _ in bidding.calls)

    def legal_calls(self, bidding: Bidding, seat: Seat, held: Sequence[Card]) -> Sequence[Call]:
        return NUMBER_BIDS[self.lowest_bid(seat, bidding.scores) :]

    def lowest_bid(self, seat: Seat, scores: Sequence[int]) -> int:
        return LOWEST_BID + self._rise(scores[seat])

    def lowest_total(self, scores: Sequence[int]) -> int:
        return LOWEST_TOTAL + self._rise(max(scores))

    def _rise(self, score: int) -> int:
        return sum(score >= step for step in _RISES_AT) if self.rules.rising_minimums else 0

    def thrown_in(self, bidding: Bidding) -> ThrownIn | None:
        total = sum([bid.tricks for _, bid in bidding.bids])
        return "low_total" if total < self.lowest_total(bidding.scores) else None

    def first_leader(self, bidding: Bidding) -> Seat:
        return right_of(bidding.dealer)

    def contracts(self, bidding: Bidding) -> Sequence[Contract]:
        return [Contract(seat, bid.tricks, (seat,)) for seat, bid in bidding.bids]

    def needs(self, bidding: Bidding) -> list[int | None]:
        bids = {seat: bid.tricks for seat, bid in bidding.bids}
        return [bids.get(seat) for seat in SEATS]

    def bid_value(self, bid: int, own_score: int) -> int:
        """What a bid wins if made, and loses if not."""
        if self.rules.bid_values == "400":
            return (_VALUES_400_EARLY if own_score < _EARLY_BELOW else _VALUES_400).get(bid, bid)
        return 2 * bid if self.rules.bid_values == "double_from_7" and bid >= 7 else bid

    def points(self, bidding: Bidding, tricks: Sequence[int]) -> tuple[int, ...]:
        return self._points(self.contracts(bidding), tricks, bidding.scores)

    def _points(
        self, contracts: Iterable[Contract], tricks: Sequence[int], scores: Sequence[int]
    ) -> tuple[int, ...]:
        points = [0, 0, 0, 0]
        for contract in contracts:
            seat, made = contract.bidder, contract.made(tricks)
            value = self.bid_value(contract.bid, scores[seat])
            points[seat] += value if made else -value
            if not made and self.rules.failed_bid_to_opponents:
                points[right_of(seat)] += value - value // 2
                points[seat - 1] += value // 2
        return tuple(points)

    def winner(self, scores: Sequence[int]) -> int | None:
        teams = scores[0::2], scores[1::2]
        home = [team for team in (0, 1) if self._qualifies(teams[team], teams[1 - team])]
        if len(home) < 2:
            return home[0] if home else None
        first, second = ((max(team), sum(team)) for team in teams)
        return None if first == second else int(second > first)

    def _qualifies(self, ours: Sequence[int], theirs: Sequence[int]) -> bool:
        allowed = {
            "partner_positive": min(ours) > 0,
            "partner_not_negative": min(ours) >= 0,
            "opponents_positive": sum(theirs) > 0,
        }
        return max(ours) >= self.rules.target and allowed[self.rules.win_needs]

    def remarks(self, bidding: Bidding, tricks: Sequence[int]) -> list[Remark]:
        rules, contracts, scores = self.rules, self.contracts(bidding), bidding.scores
        totals = [*map(sum, zip(scores, self.points(bidding, tricks), strict=True))]
        remarks: list[Remark] = []
        if rules.failed_bid_to_opponents and not all(each.made(tricks) for each in contracts):
            remarks.append("transfer")
        elif any(self.bid_value(each.bid, scores[each.bidder]) > each.bid for each in contracts):
            remarks.append("big_bids")
        if max(totals) >= rules.target and self.winner(totals) is None:
            remarks.append(_HELD_BACK[rules.win_needs])
        return remarks

    @classmethod
    def guide_figures(cls) -> Mapping[str, object]:
        bids, game = range(LOWEST_BID, 11), cls(OwnBidRules("400", bid_values="400"))
        early, late = ([game.bid_value(bid, score) for bid in bids] for score in (0, _EARLY_BELOW))
        return {"values_400": {"bids": [*bids], "early": early, "late": late}}

    def entry_fault(self, entry: ScoreEntry, scores: Sequence[int]) -> Fault | None:
        if isinstance(entry, ThrownInEntry):
            return Fault("no_redeal") if entry.redeal else None
        if not isinstance(entry, BidsEntry):
            return Fault("other_game")
        if entry.waived:
            scores = (0,) * len(SEATS)
        for seat, bid in enumerate(entry.bids):
            if fault := self._bid_fault(seat, bid, scores):
                return fault
        if (total := sum(entry.bids)) < (lowest := self.lowest_total(scores)):
            risen_at = max(scores) if total >= LOWEST_TOTAL else None
            return Fault("low_total", None, total, lowest, risen_at)
        if entry.tricks is not None and sum(entry.tricks) != TRICKS:
            return Fault("tricks_total", None, sum(entry.tricks), TRICKS)
        return None

    def entry_points(self, entry: ScoreEntry, scores: Sequence[int]) -> tuple[int, ...] | None:
        assert isinstance(entry, BidsEntry)
        contracts = (Contract(seat, bid, (seat,)) for seat, bid in enumerate(entry.bids))
        return None if entry.tricks is None else self._points(contracts, entry.tricks, scores)
