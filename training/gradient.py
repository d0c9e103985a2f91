"""Back-propagation through the net of `tarneeb.bots.learned.net`, and the optimiser."""

import math

import numpy as np

from tarneeb.bots.kernel.intrinsics import Floats, lowest, scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.learned.net import (
    BIAS_ROW,
    FEATURE_ROW,
    OUTPUT_ROW,
    Features,
    Net,
    Units,
    blank_net,
    chances,
)
from tarneeb.bots.learned.simd import (
    WIDTH,
    Vector,
    add,
    add_scaled,
    dot,
    load,
    positive,
    store,
    where_positive,
    zeros,
)

_DECAY = 0.02


@inlined
def back_output(
    net: Net, gradient: Net, hidden: Vector, index: int, error: float, delta: Vector
) -> Vector:
    """Add one output's share to the gradient, and to the delta on the second layer."""
    row = OUTPUT_ROW + index
    store(gradient, row, add_scaled(load(gradient, row), hidden, error))
    return add_scaled(delta, load(net, row), error)


@compiled
def back_head(
    net: Net, gradient: Net, hidden: Vector, head: tuple[int, int], truth: int, delta: Vector
) -> tuple[Vector, float]:
    """The same for a distribution under cross-entropy; also returns the loss."""
    shares = scratch(48, np.float32)
    chances(net, hidden, head, shares)
    for index in range(head[1]):
        error = shares[index] - (index == truth)
        delta = back_output(net, gradient, hidden, head[0] + index, error, delta)
    return delta, -math.log(shares[truth] + 1e-9)


@compiled
def back_layers(net: Net, gradient: Net, units: Units, hidden: Vector, delta: Vector) -> Units:
    """Carry the delta through the second layer, to the first."""
    values, first = scratch(128, np.float32), scratch(128, np.float32)
    delta = where_positive(hidden, delta)
    store(gradient, BIAS_ROW, add(load(gradient, BIAS_ROW), delta))
    for half in range(2):
        store(values, half, units[half])
        store(first, half, zeros())
        bits = positive(units[half])
        while bits:
            unit = WIDTH * half + lowest(bits)
            first[unit] = dot(delta, load(net, unit))
            store(gradient, unit, add_scaled(load(gradient, unit), delta, values[unit]))
            bits &= bits - 1
    return load(first, 0), load(first, 1)


@inlined
def back_features(gradient: Net, features: Features, start: int, delta: Units) -> None:
    while features[start]:
        row = features[start]
        store(gradient, row, add(load(gradient, row), delta[0]))
        store(gradient, row + 1, add(load(gradient, row + 1), delta[1]))
        start += 1


@compiled
def _adam(state: Floats, rate: float, steps: int, memory: float) -> None:
    pace = np.float32(rate * math.sqrt(1 - 0.998**steps) / (1 - 0.9**steps))
    keep, blend = np.float32(1 - rate * _DECAY), np.float32(1 - memory)
    weights, average, gradient, mean, square = state[0], state[1], state[2], state[3], state[4]
    for index in range(len(weights)):
        # The tiny terms keep unused rows out of the slow subnormal range.
        g = gradient[index] + np.float32(1e-12)
        mean[index] += np.float32(0.1) * (g - mean[index])
        square[index] += np.float32(0.002) * (g * g - square[index])
        step = mean[index] / (math.sqrt(square[index]) + np.float32(0.3))
        weights[index] = keep * weights[index] - pace * step
        average[index] += blend * (weights[index] - average[index])
        gradient[index] = 0


class Optimiser:
    """A net under AdamW, and the running average of its weights, which is what plays."""

    def __init__(self, rows: int, rng: np.random.Generator) -> None:
        self.state = blank_net(5 * rows).reshape(5, -1)
        self.net, self.average, self.gradient = self.state.reshape(5, rows, WIDTH)[:3]
        self.net[:BIAS_ROW] = rng.normal(0, 0.12, (BIAS_ROW, WIDTH))
        self.net[OUTPUT_ROW:FEATURE_ROW] = rng.normal(0, 0.05, (FEATURE_ROW - OUTPUT_ROW, WIDTH))
        # Units that are mostly off make the second layer cheap.
        self.net[FEATURE_ROW:] = rng.normal(-0.003, 0.03, (rows - FEATURE_ROW, WIDTH))
        self.average[:] = self.net

    def step(self, rate: float, steps: int) -> None:
        """Follow the gradient, a sum over one batch, and clear it. `steps` counts from 1."""
        _adam(self.state, rate, steps, 1 - 1 / min(1 + steps / 30, 500))
