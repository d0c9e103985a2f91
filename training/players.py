"""The players of self-play: the nets with noise and quirks, so that nothing learned is brittle."""

import numpy as np

from tarneeb.bots.kernel.bidding import legal_calls
from tarneeb.bots.kernel.deal import BID, PASS, Deal
from tarneeb.bots.kernel.intrinsics import Floats, scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.rng import Rng, any_of, uniform, weighted
from tarneeb.bots.learned.calls import rate_calls
from tarneeb.bots.learned.cards import best_of
from tarneeb.bots.learned.net import Model, softmax


@compiled
def pick(rng: Rng, values: Floats, size: int, temperature: float) -> int:
    shares = scratch(14, np.float32)
    for index in range(size):
        shares[index] = values[index] / temperature
    softmax(shares, size)
    return weighted(rng, shares, size)


@inlined
def draw_boldness(rng: Rng) -> float:
    """Most seats bid as the net says; some lean one way for a whole deal."""
    return 2 * (uniform(rng) - uniform(rng)) if uniform(rng) < 0.35 else 0.0


@inlined
def draw_temperature(rng: Rng) -> float:
    """Most seats play their cards carefully; some are careless for a whole deal."""
    return 0.7 if uniform(rng) < 0.15 else 0.08


@compiled
def choose_call(model: Model, deal: Deal, rng: Rng, boldness: float, noisy: bool) -> int:
    calls, values = scratch(14, np.int64), scratch(14, np.float32)
    size = rate_calls(model, deal, calls, values)
    if not noisy:
        return int(calls[best_of(values, size)])
    draw = uniform(rng)
    if deal.phase == BID:
        if draw < 0.004:
            return any_of(rng, legal_calls(deal))
        for index in range(size):
            lean = calls[index] if deal.own_bids else 3 * (calls[index] != PASS)
            values[index] += boldness * lean
    return int(calls[pick(rng, values, size, 3.0 if draw < 0.08 else 0.25)])
