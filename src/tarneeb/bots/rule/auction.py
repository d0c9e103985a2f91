"""Calling in Tarneeb: bid the least that wins the auction, when it is worth more than passing."""

from typing import Any

from tarneeb.bots.rule.counting import best_trump, chance_of, count_tricks, stopped_suits
from tarneeb.rules.calls import Stake
from tarneeb.rules.cards import (
    NO_TRUMP,
    PASS,
    SUITS,
    TRICKS,
    Action,
    Seat,
    Trump,
    partner_of,
    team_of,
)
from tarneeb.rules.games.auction import AuctionGame
from tarneeb.rules.games.tarneeb import Tarneeb
from tarneeb.rules.view import View, bidding_in, declared_in

SPREAD = 1.5
# The points that we accept to lose on average to take the opponents' contract, and to
# take one that would win them the game.
_COMPETING_LOSS = 1.2
_BLOCKING_LOSS = 9.0


def team_tricks(view: View, seat: Seat, trump: Trump) -> float:
    """Our own count with this trump, and something for partner, by what the others have called."""
    own = count_tricks(view.hand, trump).total
    bidders = {caller for caller, _ in bidding_in(view).bids}
    passed = {caller for caller, _ in view.calls} - bidders
    strength = [(other in bidders) - (other in passed) for other in range(4)]
    against = strength[seat - 1] + strength[seat - 3]
    open_suits = len(SUITS) - len(stopped_suits(view.hand))
    alone = 4.0 + 0.85 * own - 0.4 * open_suits if trump == NO_TRUMP else 4.55 + 0.74 * own
    return alone + 0.35 * strength[partner_of(seat)] - 0.17 * against


def own_trump(view: View, seat: Seat, auction: AuctionGame[Any]) -> Trump:
    """Our best suit, or no-trump if the rules allow it and it promises more tricks."""
    trumps = [best_trump(view.hand), *[NO_TRUMP] * auction.rules.no_trump]
    return max(trumps, key=lambda trump: team_tricks(view, seat, trump))


def bid_worth(auction: AuctionGame[Any], bid: int, expected: float, stake: Stake = 1) -> float:
    """The declarers' points less the defenders', on average."""
    at_least = [1.0, *(chance_of(n, expected, SPREAD) for n in range(1, TRICKS + 1)), 0.0]
    results = (auction.contract_points(bid, taken, stake) for taken in range(TRICKS + 1))
    return sum(
        (at_least[taken] - at_least[taken + 1]) * (ours - theirs)
        for taken, (ours, theirs) in enumerate(results)
    )


def least_worth(view: View, seat: Seat, bid: int) -> float:
    """What a bid must be worth, when our side does not hold the contract."""
    contract, target = declared_in(view), view.rules.target
    ours, theirs = view.scores[team_of(seat)], view.scores[1 - team_of(seat)]
    if contract is None:
        return 0.0
    if theirs + contract.bid >= target:
        return -_BLOCKING_LOSS
    # No stretching where a safe bid on a later deal wins the game.
    return 0.0 if ours + bid >= target else -_COMPETING_LOSS


def auction_call(view: View, seat: Seat, auction: Tarneeb) -> Action:
    least = next(call for call in view.legal if call != PASS)
    if PASS not in view.legal:
        return least
    expected = team_tricks(view, seat, own_trump(view, seat, auction))
    if (contract := declared_in(view)) and contract.bidder == partner_of(seat):
        # Partner's contract stands unless ours is clearly better, or if it already wins the game.
        enough = view.scores[team_of(seat)] + contract.bid >= view.rules.target
        return least if not enough and expected >= int(least) + 2.5 else PASS
    worth = bid_worth(auction, int(least), expected)
    return least if worth > least_worth(view, seat, int(least)) else PASS
