"""Stands in for `bots.learned.simd`. A vector is a list, and a net is its rows by number."""

import operator
from collections.abc import Mapping, MutableSequence
from typing import TypeAlias

Vector: TypeAlias = list[float]
WIDTH = 64


def zeros() -> Vector:
    return [0.0] * WIDTH


def load(net: Mapping[int, Vector], row: int) -> Vector:
    return net[row]


def store(array: MutableSequence[float], row: int, vector: Vector) -> None:
    array[row * WIDTH : (row + 1) * WIDTH] = vector


def add(one: Vector, other: Vector) -> Vector:
    return list(map(operator.add, one, other))


def add_scaled(total: Vector, vector: Vector, factor: float) -> Vector:
    return [before + each * factor for before, each in zip(total, vector, strict=True)]


def where_positive(gate: Vector, vector: Vector) -> Vector:
    return [each if opens > 0 else 0.0 for opens, each in zip(gate, vector, strict=True)]


def positive(vector: Vector) -> int:
    return sum([1 << index for index, each in enumerate(vector) if each > 0])


def dot(one: Vector, other: Vector) -> float:
    total: float = sum(map(operator.mul, one, other))
    return total
