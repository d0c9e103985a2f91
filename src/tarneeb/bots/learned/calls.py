"""Bidding and naming trump.

The call net predicts how the deal will end after each call. The real scoring then prices those
endings, so one net serves every house rule and every score.
"""

import numpy as np

from tarneeb.bots.kernel.bidding import (
    legal_calls,
    lowest_total,
    make_call,
    name_trump,
    total_bid,
)
from tarneeb.bots.kernel.deal import PASS, PLAY, TRUMP, Deal
from tarneeb.bots.kernel.intrinsics import Floats, Ints, scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.scoring import bid_value, contract_points, own_bid_points
from tarneeb.bots.learned.call_features import call_features, shared_call_features
from tarneeb.bots.learned.net import FEATURES_SIZE, Model, chances, option_layer, shared_units
from tarneeb.bots.learned.simd import Vector
from tarneeb.bots.learned.stakes import merit, merit_scale, redeal_kind, set_stakes

Head = tuple[int, int]

# Tarneeb: who declares at what level, then the declarers' tricks in each such ending.
ENDINGS, THROWN_IN = (0, 15), 14
# Own bids: whether the deal is thrown in, whether each seat makes its bid, and what that bid is.
REDEAL = (0, 2)

_NEGLIGIBLE, _HOPELESS = 0.003, 0.12


@inlined
def ending(defending: int, contract: int) -> int:
    return 7 * defending + contract - 7


@inlined
def tricks_head(end: int) -> Head:
    return 15 + 14 * end, 14


@inlined
def made_head(step: int) -> Head:
    return 2 + 2 * step, 2


@inlined
def bid_head(step: int, made: int) -> Head:
    return 10 + 12 * (2 * step + made), 12


@inlined
def _contract_merit(
    model: Model, deal: Deal, hidden: Vector, end: int, merits: Floats
) -> tuple[float, float]:
    """The merit of an ending for the seat to act, and the chance that the contract is made."""
    team, contract = deal.to_act & 1, 7 + end % 7
    if np.isnan(merits[14 * end]):
        scale = merit_scale(deal, model.odds)
        for taken in range(14):
            points = contract_points(deal, team ^ end // 7, contract, taken)
            merits[14 * end + taken] = (1 - 2 * team) * merit(deal, model.odds, scale, points)
    tricks = scratch(14, np.float32)
    chances(model.calls, hidden, tricks_head(end), tricks)
    value = made = 0.0
    for taken in range(14):
        value += tricks[taken] * merits[14 * end + taken]
        made += tricks[taken] * (taken >= contract)
    return value, made


@compiled
def _auction_merit(
    model: Model, deal: Deal, hidden: Vector, call: int, merits: Floats
) -> tuple[float, float]:
    if deal.phase == TRUMP:
        return _contract_merit(model, deal, hidden, ending(0, call), merits)
    ends = scratch(15, np.float32)
    chances(model.calls, hidden, ENDINGS, ends)
    weight = 1e-9 + (ends[THROWN_IN] if call == PASS and not deal.contract else 0.0)
    value, made = -weight * model.redeal_costs[redeal_kind(deal)], 1.0
    for end in range(THROWN_IN):
        own = call != PASS and end == ending(0, call)
        if own or (ends[end] > _NEGLIGIBLE and 7 + end % 7 >= max(call, deal.contract)):
            worth, chance = _contract_merit(model, deal, hidden, end, merits)
            value, weight = value + (ends[end] + 1e-6) * worth, weight + ends[end] + 1e-6
            made = chance if own else made
    return value / weight, made


@compiled
def _own_bid_merit(model: Model, deal: Deal, hidden: Vector, bid: int) -> tuple[float, float]:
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
        chances(net, hidden, REDEAL, shares)
        redeal = 1.0 if deal.calls == 3 else shares[1]
    cost = model.redeal_costs[redeal_kind(deal)]
    value = (1 - redeal) * (1 - 2 * (seat & 1)) * value - redeal * cost
    return value, 1.0 if redeal > 0.9 else makes[seat]


@compiled
def rate_calls(model: Model, deal: Deal, calls: Ints, values: Floats) -> int:
    """Fill in the calls or trump suits worth considering, with their merit; return how many."""
    net, features, merits = model.calls, scratch(FEATURES_SIZE, np.int16), scratch(196, np.float32)
    for end in range(THROWN_IN):
        merits[14 * end] = np.nan
    naming = deal.phase == TRUMP
    legal, size = 15 if naming else legal_calls(deal), 0
    for action in range(14):
        if not legal >> action & 1:
            continue
        if naming or size == 0:
            shared_call_features(features, deal, action if naming else deal.trump)
        call = deal.contract if naming else action
        call_features(features, 0, deal, call)
        hidden = option_layer(net, shared_units(net, features), features, 0)
        if deal.own_bids:
            value, made = _own_bid_merit(model, deal, hidden, call)
        else:
            value, made = _auction_merit(model, deal, hidden, call, merits)
        calls[size], values[size] = action, value
        size += 1
        if made < _HOPELESS and not naming:
            break
    return size


@compiled
def call_and_prepare(model: Model, deal: Deal, action: int) -> None:
    """Make a call or name trump, and set the stakes if play then begins."""
    if deal.phase == TRUMP:
        name_trump(deal, action)
    else:
        make_call(deal, action)
    if deal.phase == PLAY:
        set_stakes(deal, model.odds)
