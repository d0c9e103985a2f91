"""How a contract would fare if the auction ended with it, from deals played out."""

import numpy as np

from tarneeb.bots.kernel.deal import PASS, PLAY, Deal
from tarneeb.bots.kernel.intrinsics import Ints, clone
from tarneeb.bots.kernel.jit import compiled
from tarneeb.bots.kernel.notation import CODES
from tarneeb.bots.learned.belief import sample_layouts
from tarneeb.bots.learned.calls import call_and_prepare
from tarneeb.bots.learned.cards import play_out
from tarneeb.bots.learned.net import Model
from tarneeb.bots.learned.position import position, rng_for
from tarneeb.rules.cards import Action
from tarneeb.rules.view import View


def tricks_if_it_stands(view: View, call: Action, layouts: int) -> list[int]:
    """The declarers' tricks in each layout, if only passes follow a call that leaves a suit bid."""
    model, deal = position(view)
    hands, tricks = np.empty((layouts, 4), np.int64), np.empty(layouts, np.int64)
    sample_layouts(model.belief, deal, rng_for(deal, 0), hands)
    _play_each(model, deal, CODES[call], hands, tricks)
    return [int(taken) for taken in tricks]


@compiled
def _play_each(model: Model, deal: Deal, call: int, hands: Ints, tricks: Ints) -> None:
    settled = clone(deal)
    call_and_prepare(model, settled, call)
    while settled.phase < PLAY:
        call_and_prepare(model, settled, int(np.int64(PASS)))
    for layout in range(len(hands)):
        line = clone(settled)
        for seat in range(4):
            line.hands[seat] = hands[layout, seat]
        play_out(model.cards, line)
        tricks[layout] = line.taken[line.declarer] + line.taken[line.declarer ^ 2]
