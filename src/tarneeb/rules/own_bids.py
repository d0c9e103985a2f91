"""Syrian 41 and 400: the bids, their scoring and the game's end."""

from collections.abc import Sequence

from msgspec import Struct

from tarneeb.rules.cards import BIDS, Action, Call, Card, Seat, Suit, right_of
from tarneeb.rules.house import OwnBidRules

LOWEST_BID = 2
LOWEST_TOTAL = 11

_SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}
_VALUES_400 = {7: 14, 8: 16, 9: 27, 10: 40, 11: 40, 12: 40, 13: 40}
_VALUES_400_BELOW_30 = _VALUES_400 | {5: 10, 6: 12}


class OwnBids(Struct, frozen=True):
    rules: OwnBidRules

    sides = 4
    opens_with_trump = False
    same_dealer_redeals = False

    @property
    def shows_card(self) -> bool:
        return self.rules.trump_from == "turned_card"

    def fixed_trump(self, turned: Card | None) -> Suit:
        return _SAME_COLOUR[turned[0]] if turned else "H"

    def lowest_bid(self, own_score: int) -> int:
        return LOWEST_BID + self._rise(own_score)

    def lowest_total(self, scores: Sequence[int]) -> int:
        return LOWEST_TOTAL + self._rise(max(scores))

    def _rise(self, score: int) -> int:
        return sum(score >= step for step in (30, 40, 50)) if self.rules.rising_minimums else 0

    def next_caller(self, dealer: Seat, calls: Sequence[Call]) -> Seat | None:
        return (dealer + 1 + len(calls)) % 4 if len(calls) < 4 else None

    def legal_calls(
        self, seat: Seat, dealer: Seat, calls: Sequence[Call], scores: Sequence[int]
    ) -> tuple[Action, ...]:
        return BIDS[self.lowest_bid(scores[seat]) :]

    def first_leader(
        self, dealer: Seat, calls: Sequence[Call], scores: Sequence[int]
    ) -> Seat | None:
        total = sum(int(bid) for _, bid in calls)
        return right_of(dealer) if total >= self.lowest_total(scores) else None

    def bid_value(self, bid: int, own_score: int) -> int:
        """What a bid wins if made, and loses if not."""
        if self.rules.bid_values == "400":
            return (_VALUES_400_BELOW_30 if own_score < 30 else _VALUES_400).get(bid, bid)
        return 2 * bid if self.rules.bid_values == "double_from_7" and bid >= 7 else bid

    def points(
        self, calls: Sequence[Call], tricks: Sequence[int], scores: Sequence[int]
    ) -> tuple[int, ...]:
        points = [0, 0, 0, 0]
        for seat, bid in calls:
            value = self.bid_value(int(bid), scores[seat])
            made = tricks[seat] >= int(bid)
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
        needed = min(ours) if self.rules.win_needs == "partner_positive" else sum(theirs)
        return max(ours) >= self.rules.target and needed > 0
