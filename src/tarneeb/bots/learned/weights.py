"""The shipped weights: one NumPy archive for each game, read without pickle."""

import functools
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tarneeb.bots.learned.net import Model, Net, blank_net

FOLDER = Path(__file__).parent / "trained"
_NETS = ("cards", "calls", "belief")


def file_name(own_bids: bool) -> str:
    return "own_bids.npz" if own_bids else "tarneeb.npz"


@functools.cache
def load_model(own_bids: bool, folder: Path = FOLDER) -> Model:
    with np.load(folder / file_name(own_bids), allow_pickle=False) as saved:
        cards, calls, belief = (_widened(saved[name], saved[f"{name}_steps"]) for name in _NETS)
        return Model(cards, calls, belief, saved["odds"], saved["redeal_costs"])


def save_model(model: Model, path: Path) -> None:
    """Each row of a net is kept as signed bytes and the size of their step."""
    arrays = {"odds": model.odds, "redeal_costs": model.redeal_costs}
    for name in _NETS:
        net = getattr(model, name)
        steps = np.abs(net).max(axis=1, keepdims=True) / 127 + 1e-12
        arrays |= {name: np.rint(net / steps).astype(np.int8), f"{name}_steps": steps}
    partial = path.with_suffix(".partial.npz")
    np.savez_compressed(partial, allow_pickle=False, **arrays)
    partial.replace(path)


def _widened(levels: NDArray[np.int8], steps: Net) -> Net:
    net = blank_net(len(levels))
    net[:] = levels * steps
    return net
