"""Random numbers (SplitMix64) from a state that the caller holds, so that work repeats."""

import numpy as np
from numpy.typing import NDArray

from tarneeb.bots.kernel.intrinsics import Floats, count, lowest
from tarneeb.bots.kernel.jit import inlined, inlined_as

Rng = NDArray[np.uint64]


def new_rng(seed: int) -> Rng:
    return np.array([seed % 2**64], np.uint64)


@inlined
def _bits(rng: Rng) -> int:
    """32 random bits."""
    rng[0] += np.uint64(0x9E3779B97F4A7C15)
    z = rng[0]
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(z >> np.uint64(32)))


@inlined_as("int64(uint64[::1], int64)")
def below(rng: Rng, limit: int) -> int:
    return _bits(rng) * limit >> 32


@inlined
def uniform(rng: Rng) -> float:
    return (_bits(rng) + 0.5) / 4294967296.0


@inlined
def any_of(rng: Rng, bits: int) -> int:
    """The index of one of the set bits."""
    for _ in range(below(rng, count(bits))):
        bits &= bits - 1
    return lowest(bits)


@inlined_as("int64(uint64[::1], float32[::1], int64)")
def weighted(rng: Rng, weights: Floats, size: int) -> int:
    """An index, in proportion to weights that total 1. Never one of weight 0."""
    left, choice = uniform(rng), 0
    for index in range(size):
        if weights[index] > 0 and left > 0:
            choice = index
            left -= weights[index]
    return choice
