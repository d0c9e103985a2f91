"""Teaching the call net how deals end, and the belief net where the cards lie."""

import math

import numpy as np
from numpy.typing import NDArray

from tarneeb.bots.kernel.bidding import thrown_in
from tarneeb.bots.kernel.deal import NO_TRUMP, PLAY, TRUMP, Deal, unseen_by
from tarneeb.bots.kernel.intrinsics import Ints, clone, count, scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.rng import Rng, below, uniform
from tarneeb.bots.learned.auction_merits import THROWN_IN, ending, endings_head, tricks_head
from tarneeb.bots.learned.belief import (
    holder_chances,
    next_card,
    placed_features,
    shared_belief_features,
    unseen_card_features,
)
from tarneeb.bots.learned.call_features import call_features, shared_call_features
from tarneeb.bots.learned.calls import call_and_prepare
from tarneeb.bots.learned.cards import play_out, rate_cards
from tarneeb.bots.learned.memory import play_and_remember
from tarneeb.bots.learned.net import (
    FEATURES_SIZE,
    MOST_OPTIONS,
    Model,
    Net,
    option_start,
    second_layer,
    shared_units,
    with_features,
)
from tarneeb.bots.learned.own_bid_merits import THROWN, bid_head, made_head
from tarneeb.bots.learned.simd import Vector, add, zeros
from tarneeb.bots.learned.stakes import price_contracts
from tarneeb.bots.learned.suit_call_features import shared_suit_call_features, suit_call_features
from training.games import fit_odds, fit_redeal_cost, next_deal
from training.gradient import back_features, back_head, back_layers, back_output
from training.players import (
    CARE,
    WILD,
    draw_boldness,
    draw_temperature,
    pick,
    rate_as_player,
    usual_call,
    wild_call,
)

Trainable = tuple[Net, Net]
"""A net and the gradient of its loss."""

Boldness = NDArray[np.float64]
"""By seat."""
Tally = NDArray[np.float64]
CALL_LOSS, CALLS, BELIEF_LOSS, CARDS_PLACED, REDEALS, DOUBLED, NO_TRUMPS, DEALS = range(8)

# The longest Egyptian auction has 319 calls.
_MOST_CALLS = 320
# The share of calls that are wild, and of turns at which a second call is tried on the same deal.
_WILD_CALLS, _SECOND_TRIES = 0.03, 0.7


@inlined
def _back_heads(
    trainable: Trainable, hidden: Vector, turn: Deal, end: Deal
) -> tuple[Vector, float]:
    (net, gradient), seat, redeal = trainable, turn.to_act, thrown_in(end)
    if not end.own_bids:
        result = THROWN_IN if redeal else ending((end.declarer ^ seat) & 1, end.contract, end.stake)
        delta, loss = back_head(net, gradient, hidden, endings_head(end), result, zeros())
        if redeal:
            return delta, loss
        tricks = end.taken[end.declarer] + end.taken[end.declarer ^ 2]
        delta, more = back_head(net, gradient, hidden, tricks_head(result), tricks, delta)
        return delta, loss + more
    delta, loss = back_head(net, gradient, hidden, THROWN, int(redeal), zeros())
    for step in range(0 if redeal else 4):
        other = (seat + step) & 3
        made = int(end.taken[other] >= end.bids[other])
        delta, more = back_head(net, gradient, hidden, made_head(step), made, delta)
        loss += more
        if step and not turn.bids[other]:
            delta, _ = back_head(
                net, gradient, hidden, bid_head(step, made), end.bids[other] - 2, delta
            )
    return delta, loss


@compiled
def _learn_call(trainable: Trainable, turn: Deal, action: int, end: Deal) -> float:
    (net, gradient), features = trainable, scratch(FEATURES_SIZE, np.int16)
    naming = turn.phase == TRUMP
    if turn.suit_bids:
        shared_suit_call_features(features, turn)
        suit_call_features(features, turn, action)
    else:
        shared_call_features(features, turn, action if naming else turn.trump)
        call_features(features, 0, turn, turn.contract if naming else action)
    units = with_features(net, shared_units(net, features), features, option_start(0))
    hidden = second_layer(net, units)
    delta, loss = _back_heads(trainable, hidden, turn, end)
    first = back_layers(net, gradient, units, hidden, delta)
    back_features(gradient, features, 0, first)
    back_features(gradient, features, option_start(0), first)
    return loss


@compiled
def _learn_layout(trainable: Trainable, deal: Deal, tally: Tally) -> None:
    (net, gradient), features = trainable, scratch(FEATURES_SIZE, np.int16)
    placed, shares = scratch(3, np.int64), scratch(3, np.float32)
    placed[0] = placed[1] = placed[2] = 0
    shared_belief_features(features, deal)
    shared, low, high = shared_units(net, features), zeros(), zeros()
    left, start = unseen_by(deal, deal.to_act), option_start(0)
    tally[CARDS_PLACED] += count(left)
    while left:
        card, holder = next_card(deal, left), 0
        while not deal.hands[(deal.to_act + 1 + holder) & 3] >> card & 1:
            holder += 1
        placed_features(
            features, unseen_card_features(features, start, deal, card)[0], deal, card, placed
        )
        units = with_features(net, shared, features, start)
        hidden = second_layer(net, units)
        holder_chances(net, hidden, deal, card, left, placed, shares)
        if shares[holder] < 1:
            tally[BELIEF_LOSS] -= math.log(shares[holder] + 1e-9)
            delta = zeros()
            for index in range(3):
                error = shares[index] - (index == holder)
                delta = back_output(net, gradient, hidden, index, error, delta)
            first = back_layers(net, gradient, units, hidden, delta)
            back_features(gradient, features, start, first)
            low, high = add(low, first[0]), add(high, first[1])
        placed[holder] |= 1 << card
        left ^= 1 << card
    back_features(gradient, features, 0, (low, high))


@inlined
def _contract_index(deal: Deal) -> int:
    return int(35 * deal.declarer + 5 * (deal.contract - 7) + deal.trump)


@compiled
def _finish(model: Model, deal: Deal, rng: Rng, boldness: Boldness, known: Ints) -> None:
    """Finish a deal, taking the declarers' tricks from `known` if its contract has been played."""
    while deal.phase < PLAY:
        call_and_prepare(model, deal, usual_call(model, deal, rng, boldness[deal.to_act]))
    if deal.phase != PLAY or deal.own_bids:
        play_out(model.cards, deal)
    elif known[_contract_index(deal)] < 0:
        play_out(model.cards, deal)
        known[_contract_index(deal)] = deal.taken[deal.declarer] + deal.taken[deal.declarer ^ 2]
    else:
        deal.taken[deal.declarer] = known[_contract_index(deal)]


@compiled
def _learn_auction(
    model: Model,
    caller: Trainable,
    turn: Deal,
    end: Deal,
    rng: Rng,
    boldness: Boldness,
    made: Ints,
    others: Ints,
    first: int,
    turns: int,
) -> float:
    """Learn from the calls `made` from the `first` on, and try `others` on the same cards.

    Two calls that meet one deal share its luck, so their difference is learned far sooner.
    """
    known, loss = scratch(140, np.int64), 0.0
    for index in range(140):
        known[index] = -1
    if not end.own_bids and not thrown_in(end):
        known[_contract_index(end)] = end.taken[end.declarer] + end.taken[end.declarer ^ 2]
    for index in range(turns):
        if index >= first:
            loss += _learn_call(caller, turn, made[index], end)
            if others[index] != made[index]:
                line = clone(turn)
                call_and_prepare(model, line, others[index])
                _finish(model, line, rng, boldness, known)
                _learn_call(caller, turn, others[index], line)
        call_and_prepare(model, turn, made[index])
    return loss


@compiled
def call_and_belief_gradients(
    model: Model,
    caller: Trainable,
    believer: Trainable,
    deal: Deal,
    rng: Rng,
    deals: int,
    rate: float,
    tally: Tally,
) -> None:
    """Play deals, and learn from their calls and from a position or two of each."""
    features = scratch(FEATURES_SIZE, np.int16)
    made, others = scratch(_MOST_CALLS, np.int64), scratch(_MOST_CALLS, np.int64)
    options, values = scratch(MOST_OPTIONS, np.int64), scratch(MOST_OPTIONS, np.float32)
    boldness, temperatures = scratch(4, np.float64), scratch(4, np.float64)
    for _ in range(deals):
        price_contracts(deal, model.odds)
        turn, turns, first, noisy = clone(deal), 0, 0, below(rng, 4) > 0
        for seat in range(4):
            boldness[seat], temperatures[seat] = noisy * draw_boldness(rng), draw_temperature(rng)
        while deal.phase < PLAY:
            if below(rng, 30) == 0:
                _learn_layout(believer, deal, tally)
            size = rate_as_player(model, deal, boldness[deal.to_act], options, values)
            chosen = pick(rng, values, size, CARE)
            made[turns] = others[turns] = options[chosen]
            if size > 1 and uniform(rng) < _SECOND_TRIES:
                values[chosen] = -1e6
                others[turns] = options[pick(rng, values, size, WILD)]
            if noisy and uniform(rng) < _WILD_CALLS:
                # Earlier calls are not judged by what a wild one led to.
                made[turns], first = wild_call(model, deal, rng), turns
            call_and_prepare(model, deal, made[turns])
            turns += 1
        while deal.phase == PLAY:
            size = rate_cards(model.cards, deal, features, options, values)
            if size > 1 and below(rng, 40) == 0:
                _learn_layout(believer, deal, tally)
            play_and_remember(deal, options[pick(rng, values, size, temperatures[deal.to_act])])
        tally[CALL_LOSS] += _learn_auction(
            model, caller, turn, deal, rng, boldness, made, others, first, turns
        )
        tally[CALLS] += turns - first
        if not noisy:
            fit_odds(model.odds, deal, 3 * rate)
            fit_redeal_cost(model, deal, 10 * rate)
            tally[REDEALS] += thrown_in(deal)
            tally[DOUBLED] += deal.stake > 1
            tally[NO_TRUMPS] += deal.trump == NO_TRUMP
            tally[DEALS] += 1
        next_deal(deal, rng)
