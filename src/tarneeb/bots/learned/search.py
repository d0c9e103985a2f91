"""Search: correct the nets' policy by trials, until more trials are unlikely to pay."""

import math
import time

import numpy as np

from tarneeb.bots.kernel.deal import PLAY, Deal
from tarneeb.bots.kernel.rng import Rng
from tarneeb.bots.learned.net import Model
from tarneeb.bots.learned.policy import Policy
from tarneeb.bots.learned.trials import MERIT, try_actions

# Until trials say otherwise, two actions are taken to differ by about this much on a layout.
_CARD_SPREAD, _CALL_SPREAD, _SPREAD_TRUST = 3.0, 8.0, 6
# By trick. The net errs about as much all through a hand, while a trial's luck shrinks.
_CARD_TRUST, _CALL_TRUST = (60, 60, 50, 40, 30, 22, 16, 12, 8, 5, 3, 2, 2), 300
_FIRST_BATCH, _LARGEST_BATCH = 4, 48


def trust_in_nets(deal: Deal) -> int:
    """The nets' opinion counts as this many layouts."""
    return _CARD_TRUST[int(deal["tricks"])] if deal["phase"] == PLAY else _CALL_TRUST


def search(
    model: Model,
    deal: Deal,
    first: Policy,
    rng: Rng,
    *,
    worthwhile: float,
    layouts: float = math.inf,
    deadline: float = math.inf,
) -> int:
    """The best action after at most `layouts`, or by `deadline` on `time.perf_counter`.

    An action drops out once knowing its true value would gain under `worthwhile` points.
    """
    trust, spread = trust_in_nets(deal), _CARD_SPREAD if deal["phase"] == PLAY else _CALL_SPREAD
    actions, habits, sums = first.actions, first.habits, trust * first.merits.astype(float)
    squares = np.full((len(actions),) * 2, _SPREAD_TRUST * spread**2)
    tried, batch, pace = 0, _FIRST_BATCH, 0.0
    while True:
        values = sums / (trust + tried) + habits
        best = int(values.argmax())
        errors = np.sqrt(squares[best] / (_SPREAD_TRUST + tried) / (trust + tried))
        live = [
            index
            for index, (gap, error) in enumerate(zip(values[best] - values, errors, strict=True))
            if index == best or _expected_gain(gap, error) > worthwhile
        ]
        started = time.perf_counter()
        fits = (deadline - started) / (2 * pace * len(live)) if pace else batch
        batch = int(min(batch, fits, layouts - tried))
        if len(live) == 1 or batch < 1 or started > deadline:
            # A good habit stands unless the trials have ruled it out.
            habitual = [at for at in live if habits[at] > 0 and actions[at] == first.choice]
            return int(actions[habitual[0] if habitual else best])
        if len(live) < len(actions):
            actions, habits, sums = actions[live], habits[live], sums[live]
            squares = squares[live][:, live]
        merits = try_actions(model, deal, actions, batch, rng)[MERIT]
        sums += merits.sum(axis=1)
        squares += np.square(merits[:, None] - merits).sum(axis=2)
        pace = (time.perf_counter() - started) / (batch * len(actions))
        tried, batch = tried + batch, min(2 * batch + 8, _LARGEST_BATCH)


def _expected_gain(gap: float, error: float) -> float:
    """The mean of max(x, 0), where x is normal about -gap."""
    z = gap / error
    return error * math.exp(-z * z / 2) / math.sqrt(2 * math.pi) - gap * math.erfc(z / 2**0.5) / 2
