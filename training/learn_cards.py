"""Teaching the card net: at each turn of a hand, play out every card on the true deal."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tarneeb.bots.kernel.deal import PLAY, Deal
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.luck import Luck, below, uniform
from tarneeb.bots.kernel.machine import Floats, Ints, clone, scratch
from tarneeb.bots.kernel.scoring import outcome
from tarneeb.bots.learned.calls import call_and_prepare
from tarneeb.bots.learned.cards import best_of, play_out, rate_cards
from tarneeb.bots.learned.lanes import add, load, store, zeros
from tarneeb.bots.learned.memory import play_and_remember
from tarneeb.bots.learned.net import (
    FACTS_SIZE,
    Brain,
    Net,
    option_start,
    output,
    second_layer,
    shared_units,
    softmax,
    with_facts,
)
from training.games import next_deal
from training.gradient import back_facts, back_layers, back_output
from training.players import choose_call, draw_boldness, draw_temperature, pick

# Cards rated this far below the best are played out only now and then.
_CLEARLY_WORSE = 2.0
# The share of turns studied at each trick: early ones cost the most and teach the least.
_STUDIED = (0.3, 0.3, 0.3, 0.35, 0.45, 0.55, 0.7, 0.85, 1.0, 1.0, 1.0, 1.0, 1.0)


class Lessons(NamedTuple):
    """A ring of recent turns: their facts, and what each card came to (NaN if not tried)."""

    facts: NDArray[np.int16]
    results: Floats
    written: Ints


def new_lessons(size: int) -> Lessons:
    facts = np.zeros((size, FACTS_SIZE), np.int16)
    return Lessons(facts, np.zeros((size, 13), np.float32), np.zeros(1, np.int64))


@inlined
def _result(deal: Deal, trick_bonus: float) -> float:
    """Team 0's payoff. The bonus for tricks teaches even where the score does not change."""
    return float(deal.payoffs[outcome(deal)] + trick_bonus * (deal.taken[0] + deal.taken[2]))


@compiled
def _study_hand(net: Net, deal: Deal, luck: Luck, lessons: Lessons, trick_bonus: float) -> None:
    cards, values = scratch(13, np.int64), scratch(13, np.float32)
    temperatures = scratch(4, np.float64)
    for seat in range(4):
        temperatures[seat] = draw_temperature(luck)
    # The result of the line that was last chosen is also the result of the next best card.
    expected = np.nan
    while deal.phase == PLAY:
        slot = lessons.written[0] % len(lessons.results)
        size = rate_cards(net, deal, lessons.facts[slot], cards, values)
        best, chosen = best_of(values, size), pick(luck, values, size, temperatures[deal.to_act])
        if size > 1 and uniform(luck) < _STUDIED[deal.tricks]:
            results, sign = lessons.results[slot], 1 - 2 * (deal.to_act & 1)
            reach = np.inf if below(luck, 6) == 0 else _CLEARLY_WORSE
            tried = 0
            for option in range(13):
                results[option] = np.nan
                if option == best and not np.isnan(expected):
                    results[option] = sign * expected
                elif option < size and values[option] > values[best] - reach:
                    line = clone(deal)
                    play_and_remember(line, cards[option])
                    play_out(net, line)
                    results[option] = sign * _result(line, trick_bonus)
                tried += not np.isnan(results[option])
            expected = sign * results[chosen]
            lessons.written[0] += tried > 1
        elif chosen != best:
            expected = np.nan
        play_and_remember(deal, cards[chosen])


@compiled
def gather_lessons(
    brain: Brain, deal: Deal, luck: Luck, lessons: Lessons, turns: int, trick_bonus: float
) -> None:
    goal = lessons.written[0] + turns
    while lessons.written[0] < goal:
        while deal.phase < PLAY:
            call_and_prepare(brain, deal, choose_call(brain, deal, luck, draw_boldness(luck), True))
        _study_hand(brain.cards, deal, luck, lessons, trick_bonus)
        next_deal(deal, luck)


@compiled
def card_slope(
    net: Net, slope: Net, lessons: Lessons, luck: Luck, batch: int, temperature: float
) -> None:
    """Fit the differences between cards, weighing most those that the net would play.

    This is the all-action policy gradient with an entropy bonus, with logits in points.
    """
    layers, tried = scratch(2496, np.float32), scratch(13, np.int64)
    errors, shares = scratch(13, np.float32), scratch(13, np.float32)
    for _ in range(batch):
        # The slot being written is skipped: its facts and results may not match.
        age = 1 + below(luck, min(lessons.written[0], len(lessons.results) - 1))
        slot = (lessons.written[0] - age) % len(lessons.results)
        facts, results = lessons.facts[slot], lessons.results[slot]
        shared, size = shared_units(net, facts), 0
        for option in range(13):
            if not np.isnan(results[option]):
                units = with_facts(net, shared, facts, option_start(option))
                hidden = second_layer(net, units)
                store(layers, 3 * size, units[0])
                store(layers, 3 * size + 1, units[1])
                store(layers, 3 * size + 2, hidden)
                value = output(net, hidden, 0)
                tried[size], errors[size] = option, value - results[option]
                shares[size] = value / temperature
                size += 1
        softmax(shares, size)
        baseline = 0.0
        for index in range(size):
            shares[index] = 0.9 * shares[index] + 0.1 / size
            baseline += shares[index] * errors[index]
        low, high = zeros(), zeros()
        for index in range(size):
            units = load(layers, 3 * index), load(layers, 3 * index + 1)
            hidden, error = load(layers, 3 * index + 2), shares[index] * (errors[index] - baseline)
            blame = back_output(net, slope, hidden, 0, error, zeros())
            first = back_layers(net, slope, units, hidden, blame)
            back_facts(slope, facts, option_start(tried[index]), first)
            low, high = add(low, first[0]), add(high, first[1])
        back_facts(slope, facts, 0, (low, high))
