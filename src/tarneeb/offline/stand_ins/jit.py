"""Stands in for `bots.kernel.jit`. Nothing is compiled."""

from collections.abc import Callable
from typing import TypeVar

F = TypeVar("F")


def compiled(function: F) -> F:
    return function


inlined = compiled


def inlined_as(signature: str) -> Callable[[F], F]:
    return compiled
