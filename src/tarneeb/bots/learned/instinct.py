"""The nets' first thoughts about a position, without search."""

from typing import NamedTuple

import numpy as np

from tarneeb.bots.kernel.deal import PLAY, Deal
from tarneeb.bots.kernel.jit import compiled
from tarneeb.bots.kernel.machine import Floats, Ints, scratch
from tarneeb.bots.learned.calls import rate_calls
from tarneeb.bots.learned.cards import rate_cards
from tarneeb.bots.learned.habits import habit
from tarneeb.bots.learned.net import FACTS_SIZE, Brain


class Instinct(NamedTuple):
    """The actions worth a thought. Only the differences between their merits mean anything."""

    actions: Ints
    merits: Floats
    habits: Floats

    @property
    def choice(self) -> int:
        return int(self.actions[(self.merits + self.habits).argmax()])


def instinct(brain: Brain, deal: Deal) -> Instinct:
    actions, merits, habits = np.empty(14, np.int64), *np.empty((2, 14), np.float32)
    size = _rate(brain, deal, actions, merits, habits)
    return Instinct(actions[:size], merits[:size], habits[:size])


@compiled
def _rate(brain: Brain, deal: Deal, actions: Ints, merits: Floats, habits: Floats) -> int:
    if deal.phase == PLAY:
        facts, unit = scratch(FACTS_SIZE, np.int16), deal.unit
        size = rate_cards(brain.cards, deal, facts, actions, merits)
    else:
        size, unit = rate_calls(brain, deal, actions, merits), 1.0
    for index in range(size):
        merits[index] *= unit
        habits[index] = unit * habit(deal, actions[index])
    return size
