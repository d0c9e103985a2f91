"""A whole hand that fits one seat's view, so that a position can be played out."""

import numpy as np

from tarneeb.bots.kernel.notation import CODES
from tarneeb.bots.learned.belief import sample_layouts
from tarneeb.bots.learned.position import position, rng_for
from tarneeb.rules.cards import DECK, SEATS, Card
from tarneeb.rules.view import View


def likely_hands(view: View, seed: int) -> list[list[Card]]:
    """By seat, 13 cards as they may have been dealt, going by the calls and the play."""
    (model, deal), layout = position(view), np.empty((1, 4), np.int64)
    sample_layouts(model.belief, deal, rng_for(deal, seed), layout)
    return [
        [card for card in DECK if layout[0, seat] >> CODES[card] & 1 or (seat, card) in view.plays]
        for seat in SEATS
    ]
