"""Bidding for one's own tricks, in Syrian 41 and 400."""

from tarneeb.bots.rule.counting import chance_of, count_tricks
from tarneeb.rules.cards import Action, Seat, Suit, team_of
from tarneeb.rules.games.own_bids import LOWEST_TOTAL, OwnBids
from tarneeb.rules.view import View

SPREAD = 0.9
_AVERAGE_BID = 2.9


def own_tricks(view: View, trump: Suit) -> float:
    """The count, a little more when the others have bid little."""
    claimed = sum(int(bid) - _AVERAGE_BID for _, bid in view.calls)
    return count_tricks(view.hand, trump).total + 0.17 - 0.11 * claimed


def own_bid(view: View, seat: Seat, trump: Suit, bids: OwnBids) -> Action:
    expected, score = own_tricks(view, trump), view.scores[seat]

    def worth(bid: int) -> float:
        return bids.bid_value(bid, score) * (2 * chance_of(bid, expected, SPREAD) - 1)

    legal = [int(bid) for bid in view.legal]
    # Far above the count every bid fails, and only the lowest is worth a look.
    sane = [bid for bid in legal if bid <= expected + 1] or legal[:1]
    bid = max(sane, key=lambda bid: worth(bid) + 0.25 * bid)
    # The least bid that would win the game is better than any other, even at even odds.
    winning = (low for low in sane if low <= expected + 0.5 and _wins_game(view, seat, bids, low))
    return str(stretched(view, bids, next(winning, bid), expected))


def stretched(view: View, bids: OwnBids, bid: int, expected: float) -> int:
    """The bid, raised where the table would otherwise fall short of the lowest total.

    The higher that total, the further a bot will go beyond its count: else no hand is ever played.
    """
    total = bids.lowest_total(view.scores)
    reach = expected + 0.3 + 0.1 * (total - LOWEST_TOTAL)
    missing = total - sum(int(call) for _, call in view.calls)
    if len(view.calls) == 3:
        return missing if bid < missing <= min(reach + 0.7, int(view.legal[-1])) else bid
    later = [(view.dealer - back) % 4 for back in range(3 - len(view.calls))]
    likely = sum(max(_AVERAGE_BID, bids.lowest_bid(seat, view.scores)) for seat in later)
    behind = missing - bid > likely
    return bid + (total > LOWEST_TOTAL and behind and bid + 1 <= reach)


def _wins_game(view: View, seat: Seat, bids: OwnBids, bid: int) -> bool:
    scores = list(view.scores)
    scores[seat] += bids.bid_value(bid, scores[seat])
    return bids.winner(scores) == team_of(seat)
