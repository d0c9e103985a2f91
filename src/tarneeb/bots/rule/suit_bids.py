"""Calling in Egyptian Tarneeb: bid our suit or partner's, double what should fail, and run."""

from tarneeb.bots.rule.auction import SPREAD, bid_worth, least_worth, own_trump, team_tricks
from tarneeb.bots.rule.counting import chance_of, count_tricks
from tarneeb.rules.calls import CALLS, DOUBLE, REDOUBLE, Bid
from tarneeb.rules.cards import NO_TRUMP, PASS, Action, Seat, Trump, partner_of, team_of
from tarneeb.rules.games.egyptian import Egyptian
from tarneeb.rules.view import View, bidding_in

# What a hand counts with someone else's trump, on average.
_USUAL_SUPPORT = 2.6
# The points by which our own trump must be better, to take the contract from partner.
_CLEARLY_BETTER = 5.0
_DOUBLE_BELOW, _REDOUBLE_ABOVE = 0.33, 0.85


def trumps_bid_by(view: View, seat: Seat) -> list[Trump]:
    return [bid.trump for bidder, bid in bidding_in(view).bids if bidder == seat and bid.trump]


def cheapest_bid(view: View, trump: Trump) -> Bid | None:
    calls = (CALLS[text] for text in view.legal)
    return next((call for call in calls if isinstance(call, Bid) and call.trump == trump), None)


def suit_call(view: View, seat: Seat, auction: Egyptian) -> Action:
    bidding = bidding_in(view)
    supported = [t for t in trumps_bid_by(view, partner_of(seat)) if _length(view, t) >= 3]
    bids = filter(
        None, (cheapest_bid(view, t) for t in [own_trump(view, seat, auction), *supported])
    )
    worths = {bid: bid_worth(auction, bid.tricks, _our_tricks(view, seat, bid)) for bid in bids}
    best = max(worths, key=worths.__getitem__, default=None)
    if bidding.last_bid is None:
        assert best is not None
        return best.text if PASS not in view.legal or worths[best] > 0 else PASS

    bidder, standing = bidding.last_bid
    if team_of(bidder) == team_of(seat):
        expected = _our_tricks(view, seat, standing)
        if REDOUBLE.text in view.legal and _chance(standing, expected) > _REDOUBLE_ABOVE:
            return REDOUBLE.text
        floor = bid_worth(auction, standing.tricks, expected, bidding.stake) + _CLEARLY_BETTER
    elif (
        bidding.stake > 1 or _chance(standing, _their_tricks(view, seat, standing)) < _DOUBLE_BELOW
    ):
        return DOUBLE.text if DOUBLE.text in view.legal else PASS
    else:
        floor = least_worth(view, seat, best.tricks) if best else 0.0
    return best.text if best and worths[best] > floor else PASS


def _length(view: View, trump: Trump) -> int:
    return sum(card[0] == trump for card in view.hand)


def _chance(bid: Bid, expected: float) -> float:
    return chance_of(bid.tricks, expected, SPREAD)


def _our_tricks(view: View, seat: Seat, bid: Bid) -> float:
    """By our own hand or, in a trump that partner bid before we did, by how we support it."""
    assert bid.trump is not None
    namers = [bidder for bidder, each in bidding_in(view).bids if each.trump == bid.trump]
    ours = [bidder for bidder in namers if team_of(bidder) == team_of(seat)]
    if ours[:1] != [partner_of(seat)]:
        return team_tricks(view, seat, bid.trump) + 0.6 * (partner_of(seat) in ours)
    fit = 0 if bid.trump == NO_TRUMP else _length(view, bid.trump) - 2.7
    support = count_tricks(view.hand, bid.trump).total - _USUAL_SUPPORT
    return _promised(view, partner_of(seat)) + 0.65 * support + 0.25 * fit


def _their_tricks(view: View, seat: Seat, bid: Bid) -> float:
    assert bid.trump is not None
    count = count_tricks(view.hand, bid.trump)
    defence = count.top_cards + count.trump_length + 0.3 * count.ruffs - _USUAL_SUPPORT
    opponents = [(seat + step) % 4 for step in (1, 3)]
    agreed = all(bid.trump in trumps_bid_by(view, other) for other in opponents)
    promised = max(_promised(view, other) for other in opponents) + 0.7 * agreed
    return promised - 0.7 * defence - 0.4 * bool(trumps_bid_by(view, partner_of(seat)))


def _promised(view: View, seat: Seat) -> float:
    """The tricks that a seat's bidding suggests for its team, opposite an average hand."""
    levels = [bid.tricks for bidder, bid in bidding_in(view).bids if bidder == seat]
    return 7.9 + 0.6 * (max(levels) - 7) if levels else 0.0
