"""Teaching the card net: at each turn of a hand, play out every card on the true deal."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tarneeb.bots.kernel.deal import NO_TRUMP, PLAY, Deal
from tarneeb.bots.kernel.intrinsics import Floats, Ints, clone, scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.rng import Rng, below, uniform
from tarneeb.bots.kernel.scoring import outcome
from tarneeb.bots.learned.calls import call_and_prepare
from tarneeb.bots.learned.cards import best_of, play_out, rate_cards
from tarneeb.bots.learned.memory import play_and_remember
from tarneeb.bots.learned.net import (
    FEATURES_SIZE,
    Model,
    Net,
    option_start,
    output,
    second_layer,
    shared_units,
    softmax,
    with_features,
)
from tarneeb.bots.learned.simd import add, load, store, zeros
from training.games import next_deal
from training.gradient import back_features, back_layers, back_output
from training.players import draw_boldness, draw_temperature, pick, usual_call, wild_call

# Cards rated this far below the best are played out only now and then.
_CLEARLY_WORSE = 2.0
# The share of turns sampled at each trick: early ones cost the most and teach the least.
_SAMPLED = (0.3, 0.3, 0.3, 0.35, 0.45, 0.55, 0.7, 0.85, 1.0, 1.0, 1.0, 1.0, 1.0)
_WILD_CALLS, _FORCED_NO_TRUMP = 0.03, 0.1


class Samples(NamedTuple):
    """A ring of recent turns: their features, and what each card came to (NaN if not tried)."""

    features: NDArray[np.int16]
    results: Floats
    written: Ints


def new_samples(size: int) -> Samples:
    features = np.zeros((size, FEATURES_SIZE), np.int16)
    return Samples(features, np.zeros((size, 13), np.float32), np.zeros(1, np.int64))


@inlined
def _result(deal: Deal, trick_bonus: float) -> float:
    """Team 0's payoff. The bonus for tricks teaches even where the score does not change."""
    return float(deal.payoffs[outcome(deal)] + trick_bonus * (deal.taken[0] + deal.taken[2]))


@compiled
def _sample_hand(net: Net, deal: Deal, rng: Rng, samples: Samples, trick_bonus: float) -> None:
    cards, values = scratch(13, np.int64), scratch(13, np.float32)
    temperatures = scratch(4, np.float64)
    for seat in range(4):
        temperatures[seat] = draw_temperature(rng)
    # The result of the line that was last chosen is also the result of the next best card.
    expected = np.nan
    while deal.phase == PLAY:
        slot = samples.written[0] % len(samples.results)
        size = rate_cards(net, deal, samples.features[slot], cards, values)
        best, chosen = best_of(values, size), pick(rng, values, size, temperatures[deal.to_act])
        if size > 1 and uniform(rng) < _SAMPLED[deal.tricks]:
            results, sign = samples.results[slot], 1 - 2 * (deal.to_act & 1)
            reach = np.inf if below(rng, 6) == 0 else _CLEARLY_WORSE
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
            samples.written[0] += tried > 1
        elif chosen != best:
            expected = np.nan
        play_and_remember(deal, cards[chosen])


@compiled
def gather_samples(
    model: Model, deal: Deal, rng: Rng, samples: Samples, turns: int, trick_bonus: float
) -> None:
    goal = samples.written[0] + turns
    while samples.written[0] < goal:
        while deal.phase < PLAY:
            if uniform(rng) < _WILD_CALLS:
                call_and_prepare(model, deal, wild_call(model, deal, rng))
            else:
                call_and_prepare(model, deal, usual_call(model, deal, rng, draw_boldness(rng)))
        # Until its play is learned, no-trump looks too poor to be bid.
        if deal.no_trump and uniform(rng) < _FORCED_NO_TRUMP:
            deal.trump = NO_TRUMP
        _sample_hand(model.cards, deal, rng, samples, trick_bonus)
        next_deal(deal, rng)


@compiled
def card_gradient(
    net: Net,
    gradient: Net,
    samples: Samples,
    written: int,
    rng: Rng,
    batch: int,
    temperature: float,
) -> None:
    """Fit the differences between cards, weighing most those that the net would play.

    This is the all-action policy gradient with an entropy bonus, with logits in points.
    It reads only samples from before the `written`th, so that more may be gathered meanwhile.
    """
    layers, tried = scratch(2496, np.float32), scratch(13, np.int64)
    errors, shares = scratch(13, np.float32), scratch(13, np.float32)
    for _ in range(batch):
        age = 1 + below(rng, min(written, len(samples.results) // 10 * 9))
        slot = (written - age) % len(samples.results)
        features, results = samples.features[slot], samples.results[slot]
        shared, size = shared_units(net, features), 0
        for option in range(13):
            if not np.isnan(results[option]):
                units = with_features(net, shared, features, option_start(option))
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
            delta = back_output(net, gradient, hidden, 0, error, zeros())
            first = back_layers(net, gradient, units, hidden, delta)
            back_features(gradient, features, option_start(tried[index]), first)
            low, high = add(low, first[0]), add(high, first[1])
        back_features(gradient, features, 0, (low, high))
