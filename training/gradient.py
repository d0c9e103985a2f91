"""Back-propagation through the net of `tarneeb.bots.learned.net`, and the optimiser."""

import math

import numpy as np

from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.machine import Floats, lowest, scratch
from tarneeb.bots.learned.lanes import (
    WIDTH,
    Lanes,
    add,
    add_scaled,
    dot,
    load,
    positive,
    store,
    where_positive,
    zeros,
)
from tarneeb.bots.learned.net import (
    BIAS_ROW,
    FACT_ROW,
    OUTPUT_ROW,
    Facts,
    Net,
    Units,
    blank_net,
    chances,
)

_DECAY = 0.02


@inlined
def back_output(
    net: Net, slope: Net, hidden: Lanes, index: int, error: float, blame: Lanes
) -> Lanes:
    """Add one output's share to the slope, and to the blame on the second layer."""
    row = OUTPUT_ROW + index
    store(slope, row, add_scaled(load(slope, row), hidden, error))
    return add_scaled(blame, load(net, row), error)


@compiled
def back_head(
    net: Net, slope: Net, hidden: Lanes, head: tuple[int, int], truth: int, blame: Lanes
) -> tuple[Lanes, float]:
    """The same for a distribution under cross-entropy; also returns the loss."""
    shares = scratch(16, np.float32)
    chances(net, hidden, head, shares)
    for index in range(head[1]):
        error = shares[index] - (index == truth)
        blame = back_output(net, slope, hidden, head[0] + index, error, blame)
    return blame, -math.log(shares[truth] + 1e-9)


@compiled
def back_layers(net: Net, slope: Net, units: Units, hidden: Lanes, blame: Lanes) -> Units:
    """Carry the blame through the second layer, to the first."""
    values, first = scratch(128, np.float32), scratch(128, np.float32)
    blame = where_positive(hidden, blame)
    store(slope, BIAS_ROW, add(load(slope, BIAS_ROW), blame))
    for half in range(2):
        store(values, half, units[half])
        store(first, half, zeros())
        bits = positive(units[half])
        while bits:
            unit = WIDTH * half + lowest(bits)
            first[unit] = dot(blame, load(net, unit))
            store(slope, unit, add_scaled(load(slope, unit), blame, values[unit]))
            bits &= bits - 1
    return load(first, 0), load(first, 1)


@inlined
def back_facts(slope: Net, facts: Facts, start: int, blame: Units) -> None:
    while facts[start]:
        row = facts[start]
        store(slope, row, add(load(slope, row), blame[0]))
        store(slope, row + 1, add(load(slope, row + 1), blame[1]))
        start += 1


@compiled
def _adam(state: Floats, rate: float, steps: int, memory: float) -> None:
    pace = np.float32(rate * math.sqrt(1 - 0.998**steps) / (1 - 0.9**steps))
    keep, blend = np.float32(1 - rate * _DECAY), np.float32(1 - memory)
    weights, average, slope, mean, square = state[0], state[1], state[2], state[3], state[4]
    for index in range(len(weights)):
        # The tiny terms keep unused rows out of the slow subnormal range.
        g = slope[index] + np.float32(1e-12)
        mean[index] += np.float32(0.1) * (g - mean[index])
        square[index] += np.float32(0.002) * (g * g - square[index])
        step = mean[index] / (math.sqrt(square[index]) + np.float32(0.3))
        weights[index] = keep * weights[index] - pace * step
        average[index] += blend * (weights[index] - average[index])
        slope[index] = 0


class Learner:
    """A net under AdamW, and the running average of its weights, which is what plays."""

    def __init__(self, rows: int, rng: np.random.Generator) -> None:
        self.state = blank_net(5 * rows).reshape(5, -1)
        self.net, self.average, self.slope = self.state.reshape(5, rows, WIDTH)[:3]
        self.net[:BIAS_ROW] = rng.normal(0, 0.12, (BIAS_ROW, WIDTH))
        self.net[OUTPUT_ROW:FACT_ROW] = rng.normal(0, 0.05, (FACT_ROW - OUTPUT_ROW, WIDTH))
        # Units that are mostly off make the second layer cheap.
        self.net[FACT_ROW:] = rng.normal(-0.003, 0.03, (rows - FACT_ROW, WIDTH))
        self.average[:] = self.net

    def step(self, rate: float, steps: int) -> None:
        """Follow the slope, a sum over one batch, and clear it. `steps` counts from 1."""
        _adam(self.state, rate, steps, 1 - 1 / min(1 + steps / 30, 500))
