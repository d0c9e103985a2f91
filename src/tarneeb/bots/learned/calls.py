"""Bidding and naming trump.

The call net predicts how the deal will end after each call. The real scoring then prices those
endings, so one net serves every house rule and every score.
"""

import numpy as np

from tarneeb.bots.kernel.bidding import legal_calls, make_call, may_pass, may_redeal, name_trump
from tarneeb.bots.kernel.deal import (
    NO_TRUMP,
    PASS,
    PLAY,
    REDEAL,
    TRUMP,
    Deal,
    ranks_in,
    suit_bid,
)
from tarneeb.bots.kernel.intrinsics import Floats, Ints, count, lowest, scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.suit_bids import least_level, legal_doubles
from tarneeb.bots.learned.auction_merits import auction_merit, ending, ending_merit
from tarneeb.bots.learned.call_features import call_features, shared_call_features
from tarneeb.bots.learned.net import FEATURES_SIZE, Model, option_layer, shared_units
from tarneeb.bots.learned.own_bid_merits import own_bid_merit
from tarneeb.bots.learned.stakes import set_stakes
from tarneeb.bots.learned.suit_call_features import shared_suit_call_features, suit_call_features

# No bid is weighed above one that is this unlikely, nor 13 unless all 13 are this likely.
_HOPELESS, _MAY_SWEEP = 0.12, 0.2


@compiled
def rate_calls(model: Model, deal: Deal, calls: Ints, values: Floats) -> int:
    """Fill in the calls or trumps worth considering, with their merit, and return how many."""
    if deal.phase == TRUMP:
        return _rate_trumps(model, deal, calls, values)
    if deal.suit_bids:
        size = _rate_suit_calls(model, deal, calls, values)
    else:
        size = _rate_numbers(model, deal, calls, values)
    if may_redeal(deal):
        # Merit is counted from the chance of winning before the deal, which a redeal restores.
        calls[size], values[size] = REDEAL, 0.0
        size += 1
    return size


@compiled
def _rate_trumps(model: Model, deal: Deal, trumps: Ints, values: Floats) -> int:
    net, features = model.calls, scratch(FEATURES_SIZE, np.int16)
    for trump in range(4 + deal.no_trump):
        shared_call_features(features, deal, trump)
        call_features(features, 0, deal, deal.contract)
        hidden = option_layer(net, shared_units(net, features), features, 0)
        trumps[trump] = trump
        values[trump] = ending_merit(model, deal, hidden, ending(0, deal.contract, 1))[0]
    return int(4 + deal.no_trump)


@compiled
def _rate_numbers(model: Model, deal: Deal, calls: Ints, values: Floats) -> int:
    net, features = model.calls, scratch(FEATURES_SIZE, np.int16)
    shared_call_features(features, deal, deal.trump)
    shared, left, size = shared_units(net, features), legal_calls(deal) & ~(1 << REDEAL), 0
    while left:
        call = lowest(left)
        call_features(features, 0, deal, call)
        hidden = option_layer(net, shared, features, 0)
        if deal.own_bids:
            value, made = own_bid_merit(model, deal, hidden, call)
        else:
            value, made, _ = auction_merit(model, deal, hidden, call)
        calls[size], values[size] = call, value
        size += 1
        left = 0 if made < _HOPELESS and call != PASS else left & left - 1
    return size


@inlined
def _is_natural(deal: Deal, strain: int) -> bool:
    """A bid must mean what it says, or self-play would invent a code that no person can read."""
    hand, partners = deal.hands[deal.to_act], deal.namers[strain] >> (deal.to_act ^ 2) & 1
    if strain != NO_TRUMP:
        return count(ranks_in(hand, strain)) >= (2 if partners else 4)
    short = 0
    for suit in range(4):
        if not deal.namers[suit] >> (deal.to_act ^ 2) & 1:
            short += max(2 - count(ranks_in(hand, suit)), 0)
    return bool(partners or short < 2)


@inlined
def _may_jump(deal: Deal, strain: int) -> bool:
    """Only a long suit, or a good fit with partner's, is bid above the least level."""
    partners = deal.namers[strain] >> (deal.to_act ^ 2) & 1
    return count(ranks_in(deal.hands[deal.to_act], strain)) >= (4 if partners else 6)


@compiled
def _rate_suit_calls(model: Model, deal: Deal, calls: Ints, values: Floats) -> int:
    net, features = model.calls, scratch(FEATURES_SIZE, np.int16)
    shared_suit_call_features(features, deal)
    shared, size = shared_units(net, features), 0
    left = may_pass(deal) << PASS | legal_doubles(deal)
    while left:
        call = calls[size] = lowest(left)
        suit_call_features(features, deal, call)
        values[size] = auction_merit(model, deal, option_layer(net, shared, features, 0), call)[0]
        size, left = size + 1, left & left - 1
    for strain in range(5):
        tricks = least = least_level(deal, strain) if _is_natural(deal, strain) else 14
        while tricks < 14:
            call = calls[size] = suit_bid(tricks, strain)
            suit_call_features(features, deal, call)
            hidden = option_layer(net, shared, features, 0)
            values[size], made, swept = auction_merit(model, deal, hidden, call)
            size += 1
            if tricks == least and made > _HOPELESS and _may_jump(deal, strain):
                tricks += 1
            else:
                tricks = 13 if tricks < 13 and deal.kaboot and swept > _MAY_SWEEP else 14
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
