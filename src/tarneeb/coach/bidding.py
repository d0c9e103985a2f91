"""What a hand counts, and the chance of making each bid, from deals played out."""

from collections.abc import Callable
from dataclasses import replace

from tarneeb.bots.kernel.notation import action_name
from tarneeb.bots.learned.appraisal import appraise
from tarneeb.bots.learned.policy import policy
from tarneeb.bots.learned.position import position
from tarneeb.bots.rule.counting import count_tricks
from tarneeb.coach.verdicts import Bidding, Level
from tarneeb.rules.cards import PASS, Action
from tarneeb.rules.games import variant_of
from tarneeb.rules.view import View, bidding_in

_LAYOUTS, _ENOUGH_PLAYED = 200, 40
# Above a bid this unlikely, the higher ones are read from the same deals.
_HOPELESS = 0.1


def bidding(view: View, advised: Action) -> Bidding:
    bids = [int(bid) for bid in view.legal if bid != PASS]
    if view.trump:
        trump, levels = view.trump, _levels(bids, lambda bid: _own_tricks(view, bid))
    else:
        declaring = _if_it_stands(view, str(bids[0]) if advised == PASS else advised)
        model, deal = position(declaring)
        trump = action_name(deal["phase"], policy(model, deal).choice)
        taken = appraise(declaring, 2 * _LAYOUTS, only=[trump]).tricks(trump)
        levels = _levels(bids, lambda _: taken)
    length, tops, ruffs = (round(float(part), 1) for part in count_tricks(view.hand, trump))
    return Bidding(trump, length, tops, ruffs, levels)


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


def _levels(bids: list[int], tricks_after: Callable[[int], list[int]]) -> tuple[Level, ...]:
    levels, chance = [], 1.0
    for bid in bids:
        if chance >= _HOPELESS:
            taken = tricks_after(bid)
        chance = min(chance, sum(tricks >= bid for tricks in taken) / len(taken))
        levels.append(Level(bid, round(chance, 2)))
    return tuple(levels)
