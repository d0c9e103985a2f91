"""`easy`: a beginner, who counts roughly, grabs tricks and forgets what has been played."""

from random import Random

from tarneeb.bots.rule.certain import certain_call
from tarneeb.bots.rule.own_bids import stretched
from tarneeb.bots.rule.turn import seat_to_act
from tarneeb.rules.calls import CALLS, DOUBLE, REDEAL, Bid
from tarneeb.rules.cards import (
    NO_TRUMP,
    PASS,
    RANK,
    SUITS,
    Action,
    Card,
    Seat,
    Suit,
    Trump,
    in_order,
    partner_of,
)
from tarneeb.rules.games import variant_of
from tarneeb.rules.games.own_bids import OwnBids
from tarneeb.rules.tricks import beats, winning_play
from tarneeb.rules.view import View, declared_in

_HONOURS = {"A": 1.0, "K": 0.8, "Q": 0.4}


class Easy:
    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View, ms: float = 300) -> Action:
        seat = seat_to_act(view)
        # Drawn from the cards held, so the same view always gets the same answer.
        rng = Random(f"{self._seed}{''.join(in_order(view.hand))}")
        if view.phase == "play":
            return _follow(view, seat) if view.trick else _lead(view, rng)
        if certain := certain_call(view):
            return certain
        if REDEAL.text in view.legal:
            return REDEAL.text
        if view.phase == "trump":
            return _favourite(view)
        guess = _rough_count(view, view.trump or _longest(view)) + rng.uniform(-0.4, 0.4)
        variant = variant_of(view.rules)
        if isinstance(variant, OwnBids):
            bid = max(int(view.legal[0]), int(guess + 0.2))
            return str(stretched(view, variant, bid, guess))
        return _call(view, seat, guess)


def _longest(view: View) -> Suit:
    return max(SUITS, key=lambda suit: sum(20 + RANK[c] for c in view.hand if c[0] == suit))


def _favourite(view: View) -> Trump:
    """No-trump with three aces and no long suit, where the rules allow it."""
    suit, aces = _longest(view), sum(card[1] == "A" for card in view.hand)
    flat = sum(card[0] == suit for card in view.hand) == 4
    return (
        NO_TRUMP if flat and aces >= 3 and not view.rules.own_bids and view.rules.no_trump else suit
    )


def _rough_count(view: View, trump: Suit) -> float:
    long_trumps = max(0, sum(card[0] == trump for card in view.hand) - 3)
    return long_trumps + sum(_HONOURS.get(card[1], 0) for card in view.hand)


def _call(view: View, seat: Seat, guess: float) -> Action:
    contract, trumps = declared_in(view), (None, _favourite(view))
    calls = (CALLS[text] for text in view.legal)
    least = next((call for call in calls if isinstance(call, Bid) and call.trump in trumps), None)
    from_partner = 1.5 if contract and contract.bidder == partner_of(seat) else 3
    if contract and contract.bidder == seat:
        return PASS
    if least and (PASS not in view.legal or guess + from_partner >= least.tricks):
        return least.text
    honours = sum(_HONOURS.get(card[1], 0) for card in view.hand)
    doubles = contract and DOUBLE.text in view.legal and contract.bid + honours > 12.5
    return DOUBLE.text if doubles else PASS


def _lead(view: View, rng: Random) -> Card:
    sides = [card for card in view.legal if card[0] != view.trump] or view.legal
    aces = [card for card in view.legal if card[1] == "A"]
    suit = rng.choice(in_order(aces or sides))[0]
    cards = in_order(card for card in view.legal if card[0] == suit)
    return cards[0] if cards[0][1] in "AK" else cards[-1]


def _follow(view: View, seat: Seat) -> Card:
    winner, best = winning_play(view.trick, view.trump)
    cards = sorted(view.legal, key=lambda card: (card[0] == view.trump, RANK[card], card))
    winners = [card for card in cards if beats(card, best, view.trump)]
    last = len(view.trick) == 3
    looks_safe = last or RANK[best] >= RANK["SQ"] or best[0] != view.trick[0][1][0]
    if not winners or (winner == partner_of(seat) and looks_safe):
        return cards[0]
    ruffing = winners[0][0] != view.trick[0][1][0]
    return winners[0] if last or ruffing else winners[-1]
