"""A net as it is stored: each row as signed bytes, and the size of their step."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from tarneeb.bots.learned.net import Net, blank_net


def narrowed(net: Net, name: str) -> dict[str, Any]:
    steps = np.abs(net).max(axis=1, keepdims=True) / 127 + 1e-12
    return {name: np.rint(net / steps).astype(np.int8), f"{name}_steps": steps}


def widened(saved: Mapping[str, Any], name: str) -> Net:
    net = blank_net(len(levels := saved[name]))
    net[:] = levels * saved[f"{name}_steps"]
    return net
