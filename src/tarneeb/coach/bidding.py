"""What a hand counts, and the chance of making each bid, from deals played out."""

from collections.abc import Callable
from dataclasses import replace

from tarneeb.bots.kernel.notation import action_name
from tarneeb.bots.learned.appraisal import appraise
from tarneeb.bots.learned.policy import policy
from tarneeb.bots.learned.position import position
from tarneeb.bots.learned.standing import tricks_if_it_stands
from tarneeb.bots.rule.certain import certain_call
from tarneeb.bots.rule.counting import best_trump, count_tricks
from tarneeb.coach.verdicts import NEARLY_CERTAIN, Bidding, Level
from tarneeb.rules.calls import CALLS, Bid, Call
from tarneeb.rules.cards import PASS, RANKS, TRICKS, TRUMPS, Action, Trump
from tarneeb.rules.claims import takes_every_trick
from tarneeb.rules.games import variant_of
from tarneeb.rules.view import View, bidding_in, declared_in

_LAYOUTS, _ENOUGH_PLAYED = 200, 40
# Above a bid this unlikely, the higher ones are read from the same deals.
_HOPELESS = 0.1


def bidding(view: View, advised: Action) -> Bidding:
    legal = [call for text in view.legal if isinstance(call := CALLS[text], Bid)]
    if variant_of(view.rules).bids_name_trump:
        return _with_suit_bids(view, legal, CALLS[advised])
    bids = [bid.tricks for bid in legal]
    if view.trump:
        trump = view.trump
        levels = _levels(bids, lambda bid: _own_tricks(view, bid), _sure(view, trump))
    else:
        declaring = _if_it_stands(view, advised if CALLS[advised] in legal else legal[0].text)
        model, deal = position(declaring)
        trump = action_name(deal["phase"], policy(model, deal).choice)
        taken = appraise(declaring, 2 * _LAYOUTS, only=[trump]).tricks(trump)
        levels = _levels(bids, lambda _: taken, _sure(view, trump))
    return Bidding(trump, *_counted(view, trump), levels)


def _counted(view: View, trump: Trump) -> tuple[float, float, float]:
    length, tops, ruffs = (round(float(part), 1) for part in count_tricks(view.hand, trump))
    return length, tops, ruffs


def _with_suit_bids(view: View, legal: list[Bid], advised: Call) -> Bidding:
    def levels_of(trump: Trump) -> tuple[Level, ...]:
        bids = [bid for bid in legal if bid.trump == trump]
        taken = tricks_if_it_stands(view, bids[0].text, _LAYOUTS) if bids else []
        return _levels([bid.tricks for bid in bids], lambda _: taken, _sure(view, trump))

    by_trump = {trump: levels for trump in TRUMPS if (levels := levels_of(trump))}
    likeliest = max(by_trump, key=lambda trump: by_trump[trump][0].chance, default=None)
    trump = (isinstance(advised, Bid) and advised.trump) or likeliest or best_trump(view.hand)
    standing = None
    if contract := declared_in(view):
        taken = tricks_if_it_stands(view, PASS, 2 * _LAYOUTS)
        standing = _shown(sum(tricks >= contract.bid for tricks in taken) / len(taken))
        if contract.bidder == view.seat:
            mine = bidding_in(view).bids[-1][1].trump or ""
            standing = 1.0 if _sure(view, mine) >= contract.bid else standing
    return Bidding(trump, *_counted(view, trump), by_trump.get(trump, ()), by_trump, standing)


def _if_it_stands(view: View, bid: Action) -> View:
    """The view when the seat has bid and the rest have passed."""
    assert view.seat is not None
    auction, calls = variant_of(view.rules), (*view.calls, (view.seat, bid))
    while (caller := auction.next_caller(bidding_in(replace(view, calls=calls)))) is not None:
        calls = (*calls, (caller, PASS))
    return replace(view, calls=calls, phase="trump", legal=auction.trumps)


def _own_tricks(view: View, bid: int) -> list[int]:
    """A player plays to their bid. One that gets the deal thrown in borrows the next one's play."""
    taken = appraise(view, _LAYOUTS, only=[str(bid)]).tricks(str(bid))
    return taken if len(taken) >= _ENOUGH_PLAYED else _own_tricks(view, bid + 1)


def _sure(view: View, trump: Trump) -> int:
    """The tricks that no layout can take away: the top trumps, or else all 13."""
    if certain_call(view) and takes_every_trick(view.hand, trump):
        return TRICKS
    return next((at for at, rank in enumerate(RANKS) if trump + rank not in view.hand), TRICKS)


def _shown(share: float) -> float:
    """Playouts that all succeed do not make a thing certain."""
    return min(round(share, 2), NEARLY_CERTAIN)


def _levels(
    bids: list[int], tricks_after: Callable[[int], list[int]], sure: int
) -> tuple[Level, ...]:
    levels, chance = [], 1.0
    for bid in bids:
        if chance >= _HOPELESS:
            taken = tricks_after(bid)
        chance = min(chance, sum(tricks >= bid for tricks in taken) / len(taken))
        levels.append(Level(bid, 1.0 if bid <= sure else _shown(chance)))
    return tuple(levels)
