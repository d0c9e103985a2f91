"""Teaching the call net how deals end, and the belief net where the cards lie."""

import math

import numpy as np
from numpy.typing import NDArray

from tarneeb.bots.kernel.bidding import thrown_in
from tarneeb.bots.kernel.deal import PLAY, TRUMP, Deal, unseen_by
from tarneeb.bots.kernel.intrinsics import clone, count, scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.rng import Rng, below
from tarneeb.bots.learned.belief import (
    holder_chances,
    next_card,
    placed_features,
    shared_belief_features,
    unseen_card_features,
)
from tarneeb.bots.learned.call_features import call_features, shared_call_features
from tarneeb.bots.learned.calls import (
    ENDINGS,
    REDEAL,
    THROWN_IN,
    bid_head,
    call_and_prepare,
    ending,
    made_head,
    tricks_head,
)
from tarneeb.bots.learned.cards import rate_cards
from tarneeb.bots.learned.memory import play_and_remember
from tarneeb.bots.learned.net import (
    FEATURES_SIZE,
    Model,
    Net,
    option_start,
    second_layer,
    shared_units,
    with_features,
)
from tarneeb.bots.learned.simd import Vector, add, zeros
from training.games import fit_odds, fit_redeal_cost, next_deal
from training.gradient import back_features, back_head, back_layers, back_output
from training.players import choose_call, draw_boldness, draw_temperature, pick

Trainable = tuple[Net, Net]
"""A net and the gradient of its loss."""

Tally = NDArray[np.float64]
CALL_LOSS, CALLS, BELIEF_LOSS, CARDS_PLACED, THROWN, DEALS = range(6)


@inlined
def _back_heads(
    trainable: Trainable, hidden: Vector, turn: Deal, end: Deal
) -> tuple[Vector, float]:
    (net, gradient), seat, redeal = trainable, turn.to_act, thrown_in(end)
    if not end.own_bids:
        result = THROWN_IN if redeal else ending((end.declarer ^ seat) & 1, end.contract)
        delta, loss = back_head(net, gradient, hidden, ENDINGS, result, zeros())
        if redeal:
            return delta, loss
        tricks = end.taken[end.declarer] + end.taken[end.declarer ^ 2]
        delta, more = back_head(net, gradient, hidden, tricks_head(result), tricks, delta)
        return delta, loss + more
    delta, loss = back_head(net, gradient, hidden, REDEAL, int(redeal), zeros())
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
    """Play deals, and learn from every call and from a position or two of each."""
    features, actions = scratch(FEATURES_SIZE, np.int16), scratch(16, np.int64)
    cards, values = scratch(13, np.int64), scratch(13, np.float32)
    boldness, temperatures = scratch(4, np.float64), scratch(4, np.float64)
    for _ in range(deals):
        turn, turns, noisy = clone(deal), 0, below(rng, 4) > 0
        for seat in range(4):
            boldness[seat], temperatures[seat] = draw_boldness(rng), draw_temperature(rng)
        while deal.phase < PLAY:
            if below(rng, 30) == 0:
                _learn_layout(believer, deal, tally)
            actions[turns] = choose_call(model, deal, rng, boldness[deal.to_act], noisy)
            call_and_prepare(model, deal, actions[turns])
            turns += 1
        while deal.phase == PLAY:
            size = rate_cards(model.cards, deal, features, cards, values)
            if size > 1 and below(rng, 24) == 0:
                _learn_layout(believer, deal, tally)
            play_and_remember(deal, cards[pick(rng, values, size, temperatures[deal.to_act])])
        for index in range(turns):
            tally[CALL_LOSS] += _learn_call(caller, turn, actions[index], deal)
            call_and_prepare(model, turn, actions[index])
        tally[CALLS] += turns
        fit_odds(model.odds, deal, rate)
        if not noisy:
            fit_redeal_cost(model, deal, 10 * rate)
            tally[THROWN] += thrown_in(deal)
            tally[DEALS] += 1
        next_deal(deal, rng)
