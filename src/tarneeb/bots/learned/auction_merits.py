"""What a call in an auction is worth, from the call net's forecast of the contract and the tricks.

An ending is who declares, at what level and at what stake, or else `THROWN_IN`.
"""

import numpy as np

from tarneeb.bots.kernel.deal import (
    DOUBLE,
    FIRST_SUIT_BID,
    PASS,
    REDOUBLE,
    Deal,
    tricks_of,
)
from tarneeb.bots.kernel.intrinsics import scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.suit_bids import ends_auction
from tarneeb.bots.learned.net import Head, Model, chances
from tarneeb.bots.learned.simd import Vector
from tarneeb.bots.learned.stakes import contract_merits, redeal_kind

THROWN_IN = 0
_ENDINGS = 43
_NEGLIGIBLE = 0.003


@inlined
def ending(defending: int, contract: int, stake: int) -> int:
    return 1 + 14 * (stake >> 1) + 7 * defending + contract - 7


@inlined
def endings_head(deal: Deal) -> Head:
    return 0, 15 + 14 * (deal.suit_bids + deal.redouble)


@inlined
def tricks_head(end: int) -> Head:
    """The declarers' tricks. Redoubled contracts are rare, and share the doubled ones' heads."""
    return _ENDINGS + 14 * (end - 1 if end <= 28 else end - 15), 14


@compiled
def ending_merit(model: Model, deal: Deal, hidden: Vector, end: int) -> tuple[float, float, float]:
    """An ending's merit for the seat to act, and the chances of the contract and of all 13."""
    team, contract = deal.to_act & 1, 7 + (end - 1) % 7
    declarers = team ^ (end - 1) // 7 & 1
    first = contract_merits(deal, model.odds, declarers, contract, 1 << (end - 1) // 14)
    tricks = scratch(14, np.float32)
    chances(model.calls, hidden, tricks_head(end), tricks)
    value = made = 0.0
    for taken in range(14):
        value += tricks[taken] * deal.merits[first + taken]
        made += tricks[taken] * (taken >= contract)
    return (1 - 2 * team) * value, made, float(tricks[13])


@inlined
def _standing_after(deal: Deal, call: int) -> int:
    """The ending if every later call were a pass."""
    if call in (PASS, DOUBLE, REDOUBLE):
        stake = deal.stake if call == PASS else 2 * deal.stake
        defending = (deal.declarer ^ deal.to_act) & 1
        return ending(defending, deal.contract, stake) if deal.contract else THROWN_IN
    return ending(0, tricks_of(call) if call >= FIRST_SUIT_BID else call, 1)


@compiled
def auction_merit(
    model: Model, deal: Deal, hidden: Vector, call: int
) -> tuple[float, float, float]:
    """A call's merit for the seat to act, and `ending_merit`'s chances if the call then stands."""
    standing = _standing_after(deal, call)
    redeal_merit = -float(model.redeal_costs[redeal_kind(deal)])
    if standing == THROWN_IN and deal.calls == 3:
        return redeal_merit, 1.0, 0.0
    if deal.suit_bids and ends_auction(deal, call):
        return ending_merit(model, deal, hidden, standing)
    ends, head = scratch(43, np.float32), endings_head(deal)
    chances(model.calls, hidden, head, ends)
    weight = 1e-9 + (ends[THROWN_IN] if standing == THROWN_IN else 0.0)
    value, made, swept = weight * redeal_merit, 1.0, 0.0
    least = 0 if standing == THROWN_IN else (standing - 1) % 7
    for end in range(1, head[1]):
        if end == standing or (ends[end] > _NEGLIGIBLE and (end - 1) % 7 >= least):
            worth, chance, all_13 = ending_merit(model, deal, hidden, end)
            value, weight = value + (ends[end] + 1e-6) * worth, weight + ends[end] + 1e-6
            if end == standing:
                made, swept = chance, all_13
    return value / weight, made, swept
