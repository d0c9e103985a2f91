"""Calling in Tarneeb: bid the least that wins the auction, when it is worth more than passing."""

from tarneeb.bots.rule.counting import best_trump, chance_of, count_tricks
from tarneeb.rules.cards import PASS, TRICKS, Action, Seat, partner_of, team_of
from tarneeb.rules.games.tarneeb import Tarneeb
from tarneeb.rules.view import View, declared_in

SPREAD = 1.5
# The points that we accept to lose on average to take the opponents' contract, and to
# take one that would win them the game.
_COMPETING_LOSS = 1.2
_BLOCKING_LOSS = 9.0


def team_tricks(view: View, seat: Seat) -> float:
    """Our own count in the best suit, and something for partner, by what the others have called."""
    own = count_tricks(view.hand, best_trump(view.hand)).total
    bidders = {caller for caller, call in view.calls if call != PASS}
    passed = {caller for caller, _ in view.calls} - bidders
    strength = [(other in bidders) - (other in passed) for other in range(4)]
    against = strength[seat - 1] + strength[seat - 3]
    return 4.55 + 0.74 * own + 0.35 * strength[partner_of(seat)] - 0.17 * against


def bid_worth(auction: Tarneeb, bid: int, expected: float) -> float:
    """Our points less theirs, on average, if we declare."""
    at_least = [1.0, *(chance_of(n, expected, SPREAD) for n in range(1, TRICKS + 1)), 0.0]
    results = (auction.contract_points(bid, taken) for taken in range(TRICKS + 1))
    return sum(
        (at_least[taken] - at_least[taken + 1]) * (ours - theirs)
        for taken, (ours, theirs) in enumerate(results)
    )


def auction_call(view: View, seat: Seat, auction: Tarneeb) -> Action:
    least = next((call for call in view.legal if call != PASS), PASS)
    if PASS not in view.legal or least == PASS:
        return least
    expected, contract = team_tricks(view, seat), declared_in(view)
    ours, theirs = view.scores[team_of(seat)], view.scores[1 - team_of(seat)]
    target = view.rules.target
    if contract is None:
        floor = 0.0
    elif contract.bidder == partner_of(seat):
        # Partner's contract stands unless ours is clearly better, or if it already wins the game.
        enough = ours + contract.bid >= target
        return least if not enough and expected >= int(least) + 2.5 else PASS
    elif theirs + contract.bid >= target:
        floor = -_BLOCKING_LOSS
    elif ours + int(least) >= target:
        floor = 0.0  # No stretching: a safe bid on a later deal wins the game.
    else:
        floor = -_COMPETING_LOSS
    return least if bid_worth(auction, int(least), expected) > floor else PASS
