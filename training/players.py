"""The players of self-play: the nets with noise and quirks, so that nothing learned is brittle."""

import numpy as np

from tarneeb.bots.kernel.bidding import legal_calls
from tarneeb.bots.kernel.deal import BID, PASS, Deal
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.luck import Luck, any_of, uniform, weighted
from tarneeb.bots.kernel.machine import Floats, scratch
from tarneeb.bots.learned.calls import rate_calls
from tarneeb.bots.learned.cards import best_of
from tarneeb.bots.learned.net import Brain, softmax


@compiled
def pick(luck: Luck, values: Floats, size: int, temperature: float) -> int:
    shares = scratch(14, np.float32)
    for index in range(size):
        shares[index] = values[index] / temperature
    softmax(shares, size)
    return weighted(luck, shares, size)


@inlined
def draw_boldness(luck: Luck) -> float:
    """Most seats bid as the net says; some lean one way for a whole deal."""
    return 2 * (uniform(luck) - uniform(luck)) if uniform(luck) < 0.35 else 0.0


@inlined
def draw_temperature(luck: Luck) -> float:
    """Most seats play their cards carefully; some are careless for a whole deal."""
    return 0.7 if uniform(luck) < 0.15 else 0.08


@compiled
def choose_call(brain: Brain, deal: Deal, luck: Luck, boldness: float, noisy: bool) -> int:
    calls, values = scratch(14, np.int64), scratch(14, np.float32)
    size = rate_calls(brain, deal, calls, values)
    if not noisy:
        return int(calls[best_of(values, size)])
    whim = uniform(luck)
    if deal.phase == BID:
        if whim < 0.004:
            return any_of(luck, legal_calls(deal))
        for index in range(size):
            lean = calls[index] if deal.own_bids else 3 * (calls[index] != PASS)
            values[index] += boldness * lean
    return int(calls[pick(luck, values, size, 3.0 if whim < 0.08 else 0.25)])
