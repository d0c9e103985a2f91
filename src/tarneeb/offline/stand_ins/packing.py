"""Stands in for `bots.learned.packing`."""

from collections.abc import Mapping
from typing import Any

from tarneeb.offline.stand_ins.simd import WIDTH, Vector

narrowed = None  # Only training writes nets.


class Net(dict[int, Vector]):
    """Each row is widened when it is first used, since a game uses few of them."""

    def __init__(self, levels: memoryview, steps: memoryview) -> None:
        self._levels, self._steps = levels.cast("b"), steps

    def __missing__(self, row: int) -> Vector:
        step = self._steps[row, 0]
        self[row] = [level * step for level in self._levels[row * WIDTH : (row + 1) * WIDTH]]
        return self[row]


def widened(saved: Mapping[str, Any], name: str) -> Net | None:
    """None for a net that the download leaves out."""
    return Net(saved[name], saved[f"{name}_steps"]) if name in saved else None
