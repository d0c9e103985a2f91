"""Stands in for `bots.kernel.intrinsics`."""

from tarneeb.offline.stand_ins.arrays import empty

Ints = Floats = list
scratch = empty

_WORD = 2**64 - 1


def count(bits: int) -> int:
    return (bits & _WORD).bit_count()


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1 if bits else 64


def highest(bits: int) -> int:
    return (bits & _WORD).bit_length() - 1
