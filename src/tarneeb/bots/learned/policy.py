"""What the nets make of a position, without search."""

from typing import NamedTuple

import numpy as np

from tarneeb.bots.kernel.deal import PLAY, Deal
from tarneeb.bots.kernel.intrinsics import Floats, Ints, scratch
from tarneeb.bots.kernel.jit import compiled
from tarneeb.bots.learned.calls import rate_calls
from tarneeb.bots.learned.cards import rate_cards
from tarneeb.bots.learned.habits import habit
from tarneeb.bots.learned.net import FEATURES_SIZE, MOST_OPTIONS, Model


class Policy(NamedTuple):
    """The candidate actions. Only the differences between their merits mean anything."""

    actions: Ints
    merits: Floats
    habits: Floats

    @property
    def choice(self) -> int:
        sums = [merit + habit for merit, habit in zip(self.merits, self.habits, strict=True)]
        return int(self.actions[sums.index(max(sums))])


def policy(model: Model, deal: Deal) -> Policy:
    actions = np.empty(MOST_OPTIONS, np.int64)
    merits, habits = np.empty(MOST_OPTIONS, np.float32), np.empty(MOST_OPTIONS, np.float32)
    size = _rate(model, deal, actions, merits, habits)
    return Policy(actions[:size], merits[:size], habits[:size])


@compiled
def _rate(model: Model, deal: Deal, actions: Ints, merits: Floats, habits: Floats) -> int:
    if deal.phase == PLAY:
        features, unit = scratch(FEATURES_SIZE, np.int16), deal.unit
        size = rate_cards(model.cards, deal, features, actions, merits)
    else:
        size, unit = rate_calls(model, deal, actions, merits), 1.0
    for index in range(size):
        merits[index] *= unit
        habits[index] = unit * habit(deal, actions[index])
    return size
