"""The `expert` level: search on top of `hard`."""

import time

from tarneeb.bots.kernel.notation import action_name
from tarneeb.bots.learned.hard import opening_views
from tarneeb.bots.learned.policy import policy
from tarneeb.bots.learned.position import position, rng_for
from tarneeb.bots.learned.search import search
from tarneeb.bots.rule.certain import certain_call
from tarneeb.rules.cards import Action
from tarneeb.rules.view import View

# Below this there is no time for enough trials to change the nets' mind.
_LEAST_MS = 3
# The share of the time that is planned for; the rest is for answering, and for a busy machine.
_PLANNED = 0.9
# The points that a longer look must promise, times the milliseconds on offer.
_GAIN_MS = 0.25
_LAYOUTS_A_MS = 10


class Expert:
    """With `layouts`, it ignores the clock and tries at most that many, so its moves repeat."""

    def __init__(self, seed: int = 0, layouts: int | None = None) -> None:
        self._seed, self._layouts = seed, layouts
        for view in opening_views():
            model, deal = position(view)
            search(model, deal, policy(model, deal), rng_for(deal, 0), worthwhile=-1, layouts=1)

    def choose(self, view: View, ms: float = 300) -> Action:
        started = time.perf_counter()
        model, deal = position(view)
        if certain := certain_call(view):
            return certain
        first, rng = policy(model, deal), rng_for(deal, self._seed)
        if self._layouts:
            gain = _GAIN_MS * _LAYOUTS_A_MS / self._layouts
            action = search(model, deal, first, rng, worthwhile=gain, layouts=self._layouts)
        elif ms >= _LEAST_MS:
            deadline = started + _PLANNED * ms / 1000
            action = search(model, deal, first, rng, worthwhile=_GAIN_MS / ms, deadline=deadline)
        else:
            action = first.choice
        return action_name(deal["phase"], action)
