"""`normal`: counts its tricks, remembers the cards and keeps a good partner's habits."""

from tarneeb.bots.rule.auction import auction_call, own_trump
from tarneeb.bots.rule.certain import certain_call
from tarneeb.bots.rule.facts import Facts
from tarneeb.bots.rule.follows import follow
from tarneeb.bots.rule.leads import lead
from tarneeb.bots.rule.own_bids import own_bid
from tarneeb.bots.rule.suit_bids import suit_call
from tarneeb.bots.rule.turn import seat_to_act
from tarneeb.rules.calls import REDEAL
from tarneeb.rules.cards import Action
from tarneeb.rules.games import variant_of
from tarneeb.rules.games.egyptian import Egyptian
from tarneeb.rules.games.own_bids import OwnBids
from tarneeb.rules.games.tarneeb import Tarneeb
from tarneeb.rules.view import View


class Normal:
    def __init__(self, seed: int = 0) -> None:
        """It leaves nothing to chance, so every seed plays alike."""

    def choose(self, view: View, ms: float = 300) -> Action:
        seat = seat_to_act(view)
        if len(view.legal) == 1:
            return view.legal[0]
        if view.phase == "play":
            return (follow if view.trick else lead)(Facts(view))
        if certain := certain_call(view):
            return certain
        if REDEAL.text in view.legal:
            return REDEAL.text
        variant = variant_of(view.rules)
        if isinstance(variant, Egyptian):
            return suit_call(view, seat, variant)
        if isinstance(variant, Tarneeb) and view.phase == "trump":
            return own_trump(view, seat, variant)
        if isinstance(variant, Tarneeb):
            return auction_call(view, seat, variant)
        assert isinstance(variant, OwnBids)
        return own_bid(view, seat, variant.trump_at_deal(view.turned), variant)
