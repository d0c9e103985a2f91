"""The players of self-play: the nets with noise and quirks, so that nothing learned is brittle."""

import numpy as np

from tarneeb.bots.kernel.bidding import legal_calls
from tarneeb.bots.kernel.deal import BID, PASS, Deal, suit_bid
from tarneeb.bots.kernel.intrinsics import Floats, Ints, scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.rng import Rng, any_of, below, uniform, weighted
from tarneeb.bots.learned.calls import rate_calls
from tarneeb.bots.learned.net import MOST_OPTIONS, Model, softmax

# The temperatures, in points, of a careful call and of one that explores.
CARE, WILD = 0.25, 3.0


@compiled
def pick(rng: Rng, values: Floats, size: int, temperature: float) -> int:
    shares = scratch(MOST_OPTIONS, np.float32)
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
def rate_as_player(model: Model, deal: Deal, boldness: float, calls: Ints, values: Floats) -> int:
    """`rate_calls`, as a seat with this leaning sees them."""
    size = rate_calls(model, deal, calls, values)
    for index in range(size if deal.phase == BID else 0):
        values[index] += boldness * (calls[index] if deal.own_bids else 3 * (calls[index] != PASS))
    return size


@compiled
def usual_call(model: Model, deal: Deal, rng: Rng, boldness: float) -> int:
    calls, values = scratch(MOST_OPTIONS, np.int64), scratch(MOST_OPTIONS, np.float32)
    size = rate_as_player(model, deal, boldness, calls, values)
    return int(calls[pick(rng, values, size, CARE)])


@compiled
def wild_call(model: Model, deal: Deal, rng: Rng) -> int:
    """A call that the nets would seldom make, and now and then one that they never would."""
    if deal.phase == BID and uniform(rng) < 0.25:
        legal = legal_calls(deal)
        low = legal & (1 << suit_bid(max(deal.contract, 7) + 2, 0)) - 1
        return any_of(rng, low if below(rng, 8) else legal)
    calls, values = scratch(MOST_OPTIONS, np.int64), scratch(MOST_OPTIONS, np.float32)
    return int(calls[pick(rng, values, rate_calls(model, deal, calls, values), WILD)])
