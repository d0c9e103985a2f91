"""Bidding a hand that is certain to take all 13 tricks, which no level leaves to judgement."""

from tarneeb.rules.calls import CALLS, REDOUBLE, Bid
from tarneeb.rules.cards import TRICKS, Action, right_of
from tarneeb.rules.claims import takes_every_trick
from tarneeb.rules.games import variant_of
from tarneeb.rules.view import View, bidding_in


def certain_call(view: View) -> Action | None:
    """The bid of 13, or the trump, that cannot fail. None for any other hand or turn."""
    if view.phase == "play" or any(card[0] + "A" not in view.hand for card in view.hand):
        return None
    if len(view.hand) < TRICKS:
        return None
    if view.phase == "trump":
        return next((trump for trump in view.legal if takes_every_trick(view.hand, trump)), None)
    if view.trump and view.seat != right_of(view.dealer):
        # Without the first lead, only a hand of nothing but trumps is certain.
        return str(TRICKS) if all(card[0] == view.trump for card in view.hand) else None

    def is_certain(bid: Bid) -> bool:
        trumps = variant_of(view.rules).trumps or [bid.trump or view.trump or ""]
        return bid.tricks == TRICKS and any(takes_every_trick(view.hand, each) for each in trumps)

    last = bidding_in(view).last_bid
    if last and last[0] == view.seat and is_certain(last[1]):
        return REDOUBLE.text if REDOUBLE.text in view.legal else view.legal[0]
    bids = (bid for text in view.legal[::-1] if isinstance(bid := CALLS[text], Bid))
    return next((bid.text for bid in bids if is_certain(bid)), None)
