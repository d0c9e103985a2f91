"""What an own bid is worth, from the call net's forecast of the four bids and of who makes them."""

import numpy as np

from tarneeb.bots.kernel.bidding import lowest_total, total_bid
from tarneeb.bots.kernel.deal import Deal
from tarneeb.bots.kernel.intrinsics import scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.scoring import bid_value, own_bid_points
from tarneeb.bots.learned.net import Head, Model, chances
from tarneeb.bots.learned.simd import Vector
from tarneeb.bots.learned.stakes import merit, merit_scale, redeal_kind

# The heads say if the deal is thrown in, if each seat makes its bid, and what that bid is.
THROWN = (0, 2)


@inlined
def made_head(step: int) -> Head:
    return 2 + 2 * step, 2


@inlined
def bid_head(step: int, made: int) -> Head:
    return 10 + 12 * (2 * step + made), 12


@compiled
def own_bid_merit(model: Model, deal: Deal, hidden: Vector, bid: int) -> tuple[float, float]:
    """The bid's merit for the seat to act, and the chance that it is made."""
    seat, net = deal.to_act, model.calls
    shares, makes, worths = scratch(12, np.float32), scratch(4, np.float64), scratch(8, np.float64)
    for step in range(4):
        other = (seat + step) & 3
        chances(net, hidden, made_head(step), shares)
        makes[other] = shares[1]
        known = deal.bids[other] if step else bid
        for made in range(2):
            worth = bid_value(deal, other, known)
            if not known:
                chances(net, hidden, bid_head(step, made), shares)
                for index in range(12):
                    worth += shares[index] * bid_value(deal, other, index + 2)
            worths[2 * other + made] = worth

    scale, value = merit_scale(deal, model.odds), 0.0
    for made in range(16):
        chance = 1.0
        for other in range(4):
            chance *= makes[other] if made >> other & 1 else 1 - makes[other]
        values = (
            worths[made & 1],
            worths[2 + (made >> 1 & 1)],
            worths[4 + (made >> 2 & 1)],
            worths[6 + (made >> 3)],
        )
        value += chance * merit(deal, model.odds, scale, own_bid_points(deal, values, made))

    redeal = 0.0
    if total_bid(deal) + bid + 2 * (3 - deal.calls) < lowest_total(deal):
        chances(net, hidden, THROWN, shares)
        redeal = 1.0 if deal.calls == 3 else shares[1]
    cost = model.redeal_costs[redeal_kind(deal)]
    value = (1 - redeal) * (1 - 2 * (seat & 1)) * value - redeal * cost
    return value, 1.0 if redeal > 0.9 else makes[seat]
