"""The one shape of net: features in, 128 units, 64 units, outputs.

A feature is a small number with a row of weights for each value, so the first layer is a sum of
rows. A position has features that its options share and features of each option; the shared ones
are summed once. All weights lie in one array of 64-float rows.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tarneeb.bots.kernel.intrinsics import Floats, lowest, scratch
from tarneeb.bots.kernel.jit import inlined, inlined_as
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

Net = Floats
Features = NDArray[np.int16]
"""Lists of rows, each ended by 0: the shared list, then one for each option."""
Cursor = tuple[int, int]
"""Where the next feature goes in the list, and the first value that no feature has taken."""
Units = tuple[Vector, Vector]
Head = tuple[int, int]
"""A first output, and a number of outputs."""

BIAS_ROW = 2 * WIDTH
OUTPUT_ROW = BIAS_ROW + 1
FEATURE_ROW = OUTPUT_ROW + 447
FEATURES_SIZE = 64 + 13 * 32
MOST_OPTIONS = 20


class Model(NamedTuple):
    """All that was learned about one game. The games with an auction share `cards` and `belief`."""

    cards: Net
    calls: Net
    belief: Net
    odds: NDArray[np.float64]
    """By way of scoring, the constants of `stakes.win_chance`."""
    redeal_costs: NDArray[np.float64]
    """By `stakes.redeal_kind`, the points that a bot gives up to have a deal played."""


def blank_net(rows: int) -> Net:
    """Zeros, aligned so that no load straddles two cache lines."""
    room = np.zeros((rows + 1) * WIDTH, np.float32)
    skip = -room.ctypes.data % 64 // 4
    return room[skip : skip + rows * WIDTH].reshape(rows, WIDTH)


def rows_for(values: int) -> int:
    return FEATURE_ROW + 2 * values


@inlined_as("int64(int64)")
def option_start(option: int) -> int:
    return 64 + 32 * option


@inlined_as("UniTuple(int64, 2)(int16[::1], UniTuple(int64, 2), int64, int64)")
def feature(features: Features, at: Cursor, value: int, size: int) -> Cursor:
    """Add a feature that takes `size` values, clamping it to them."""
    features[at[0]] = FEATURE_ROW + 2 * (at[1] + min(max(value, 0), size - 1))
    features[at[0] + 1] = 0
    return at[0] + 1, at[1] + size


@inlined_as("int64(int64, int64)")
def upto(value: int, most: int) -> int:
    return min(max(value, 0), most)


@inlined
def with_features(net: Net, units: Units, features: Features, start: int) -> Units:
    low, high = units
    while features[start]:
        low, high = add(low, load(net, features[start])), add(high, load(net, features[start] + 1))
        start += 1
    return low, high


@inlined
def shared_units(net: Net, features: Features) -> Units:
    return with_features(net, (zeros(), zeros()), features, 0)


@inlined
def second_layer(net: Net, units: Units) -> Vector:
    values = scratch(128, np.float32)
    store(values, 0, units[0])
    store(values, 1, units[1])
    live = positive(units[0]), positive(units[1])
    total = load(net, BIAS_ROW)
    for half in range(2):
        bits = live[half]
        while bits:
            unit = WIDTH * half + lowest(bits)
            total = add_scaled(total, load(net, unit), values[unit])
            bits &= bits - 1
    return where_positive(total, total)


@inlined
def option_layer(net: Net, shared: Units, features: Features, option: int) -> Vector:
    return second_layer(net, with_features(net, shared, features, option_start(option)))


@inlined
def output(net: Net, hidden: Vector, index: int) -> float:
    value: float = dot(hidden, load(net, OUTPUT_ROW + index))
    return value


@inlined_as("void(float32[::1], int64)")
def softmax(values: Floats, size: int) -> None:
    top, total = values[0], np.float32(0)
    for index in range(size):
        top = max(top, values[index])
    for index in range(size):
        values[index] = math.exp(values[index] - top)
        total += values[index]
    for index in range(size):
        values[index] /= total


@inlined
def chances(net: Net, hidden: Vector, head: Head, into: Floats) -> None:
    """The distribution that a head gives."""
    for index in range(head[1]):
        into[index] = output(net, hidden, head[0] + index)
    softmax(into, head[1])
