"""Teaching the call net how deals end, and the belief net where the cards lie."""

import math

import numpy as np
from numpy.typing import NDArray

from tarneeb.bots.kernel.bidding import thrown_in
from tarneeb.bots.kernel.deal import PLAY, TRUMP, Deal, unseen_by
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.luck import Luck, below
from tarneeb.bots.kernel.machine import clone, count, scratch
from tarneeb.bots.learned.belief import (
    holder_chances,
    next_card,
    placed_facts,
    shared_belief_facts,
    unseen_card_facts,
)
from tarneeb.bots.learned.call_facts import call_facts, shared_call_facts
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
from tarneeb.bots.learned.lanes import Lanes, add, zeros
from tarneeb.bots.learned.memory import play_and_remember
from tarneeb.bots.learned.net import (
    FACTS_SIZE,
    Brain,
    Net,
    option_start,
    second_layer,
    shared_units,
    with_facts,
)
from training.games import fit_odds, fit_redeal_cost, next_deal
from training.gradient import back_facts, back_head, back_layers, back_output
from training.players import choose_call, draw_boldness, draw_temperature, pick

Student = tuple[Net, Net]
"""A net and the slope of its loss."""

Tally = NDArray[np.float64]
CALL_LOSS, CALLS, BELIEF_LOSS, CARDS_PLACED, THROWN, DEALS = range(6)


@inlined
def _blame_heads(student: Student, hidden: Lanes, turn: Deal, end: Deal) -> tuple[Lanes, float]:
    (net, slope), seat, redeal = student, turn.to_act, thrown_in(end)
    if not end.own_bids:
        result = THROWN_IN if redeal else ending((end.declarer ^ seat) & 1, end.contract)
        blame, loss = back_head(net, slope, hidden, ENDINGS, result, zeros())
        if redeal:
            return blame, loss
        tricks = end.taken[end.declarer] + end.taken[end.declarer ^ 2]
        blame, more = back_head(net, slope, hidden, tricks_head(result), tricks, blame)
        return blame, loss + more
    blame, loss = back_head(net, slope, hidden, REDEAL, int(redeal), zeros())
    for step in range(0 if redeal else 4):
        other = (seat + step) & 3
        made = int(end.taken[other] >= end.bids[other])
        blame, more = back_head(net, slope, hidden, made_head(step), made, blame)
        loss += more
        if step and not turn.bids[other]:
            blame, _ = back_head(
                net, slope, hidden, bid_head(step, made), end.bids[other] - 2, blame
            )
    return blame, loss


@compiled
def _learn_call(student: Student, turn: Deal, action: int, end: Deal) -> float:
    (net, slope), facts = student, scratch(FACTS_SIZE, np.int16)
    naming = turn.phase == TRUMP
    shared_call_facts(facts, turn, action if naming else turn.trump)
    call_facts(facts, 0, turn, turn.contract if naming else action)
    units = with_facts(net, shared_units(net, facts), facts, option_start(0))
    hidden = second_layer(net, units)
    blame, loss = _blame_heads(student, hidden, turn, end)
    first = back_layers(net, slope, units, hidden, blame)
    back_facts(slope, facts, 0, first)
    back_facts(slope, facts, option_start(0), first)
    return loss


@compiled
def _learn_layout(student: Student, deal: Deal, tally: Tally) -> None:
    (net, slope), facts = student, scratch(FACTS_SIZE, np.int16)
    placed, shares = scratch(3, np.int64), scratch(3, np.float32)
    placed[0] = placed[1] = placed[2] = 0
    shared_belief_facts(facts, deal)
    shared, low, high = shared_units(net, facts), zeros(), zeros()
    left, start = unseen_by(deal, deal.to_act), option_start(0)
    tally[CARDS_PLACED] += count(left)
    while left:
        card, holder = next_card(deal, left), 0
        while not deal.hands[(deal.to_act + 1 + holder) & 3] >> card & 1:
            holder += 1
        placed_facts(facts, unseen_card_facts(facts, start, deal, card)[0], deal, card, placed)
        units = with_facts(net, shared, facts, start)
        hidden = second_layer(net, units)
        holder_chances(net, hidden, deal, card, left, placed, shares)
        if shares[holder] < 1:
            tally[BELIEF_LOSS] -= math.log(shares[holder] + 1e-9)
            blame = zeros()
            for index in range(3):
                error = shares[index] - (index == holder)
                blame = back_output(net, slope, hidden, index, error, blame)
            first = back_layers(net, slope, units, hidden, blame)
            back_facts(slope, facts, start, first)
            low, high = add(low, first[0]), add(high, first[1])
        placed[holder] |= 1 << card
        left ^= 1 << card
    back_facts(slope, facts, 0, (low, high))


@compiled
def call_and_belief_slopes(
    brain: Brain,
    caller: Student,
    believer: Student,
    deal: Deal,
    luck: Luck,
    deals: int,
    rate: float,
    tally: Tally,
) -> None:
    """Play deals, and learn from every call and from a position or two of each."""
    facts, actions = scratch(FACTS_SIZE, np.int16), scratch(16, np.int64)
    cards, values = scratch(13, np.int64), scratch(13, np.float32)
    boldness, temperatures = scratch(4, np.float64), scratch(4, np.float64)
    for _ in range(deals):
        turn, turns, noisy = clone(deal), 0, below(luck, 4) > 0
        for seat in range(4):
            boldness[seat], temperatures[seat] = draw_boldness(luck), draw_temperature(luck)
        while deal.phase < PLAY:
            if below(luck, 30) == 0:
                _learn_layout(believer, deal, tally)
            actions[turns] = choose_call(brain, deal, luck, boldness[deal.to_act], noisy)
            call_and_prepare(brain, deal, actions[turns])
            turns += 1
        while deal.phase == PLAY:
            size = rate_cards(brain.cards, deal, facts, cards, values)
            if size > 1 and below(luck, 24) == 0:
                _learn_layout(believer, deal, tally)
            play_and_remember(deal, cards[pick(luck, values, size, temperatures[deal.to_act])])
        for index in range(turns):
            tally[CALL_LOSS] += _learn_call(caller, turn, actions[index], deal)
            call_and_prepare(brain, turn, actions[index])
        tally[CALLS] += turns
        fit_odds(brain.odds, deal, rate)
        if not noisy:
            fit_redeal_cost(brain, deal, 10 * rate)
            tally[THROWN] += thrown_in(deal)
            tally[DEALS] += 1
        next_deal(deal, luck)
