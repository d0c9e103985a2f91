"""The shipped weights: one NumPy archive for each family of games, read without pickle.

The games of a family share their card net and their belief net.
"""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from tarneeb.bots.learned.net import Model
from tarneeb.bots.learned.packing import narrowed, widened
from tarneeb.rules.games import Rules

FOLDER = Path(__file__).parent / "trained"
FAMILIES = {"auction": ("tarneeb", "egyptian"), "own_bids": ("own_bids",)}
# People dislike thrown-in deals, so with own bids `expert` gives up this many points to play one.
# Self-play leaves it out, so that the nets go on reading the others' bids as honest.
_LEAST_THROW_IN_COST = 2.0


def model_for(rules: Rules) -> Model:
    """For `expert` and the coach."""
    return _own_bid_model() if rules.own_bids else trained_model(rules)


def trained_model(rules: Rules) -> Model:
    if rules.own_bids:
        return load_models("own_bids")["own_bids"]
    return load_models("auction")["egyptian" if rules.suit_bids else "tarneeb"]


@functools.cache
def _own_bid_model() -> Model:
    model = load_models("own_bids")["own_bids"]
    return model._replace(redeal_costs=np.maximum(model.redeal_costs, _LEAST_THROW_IN_COST))


@functools.cache
def load_models(family: str, folder: Path = FOLDER) -> Mapping[str, Model]:
    with np.load(folder / f"{family}.npz", allow_pickle=False) as saved:
        cards, belief = widened(saved, "cards"), widened(saved, "belief")
        return {
            game: Model(
                cards,
                widened(saved, f"{game}_calls"),
                belief,
                saved[f"{game}_odds"],
                saved[f"{game}_redeal_costs"],
            )
            for game in FAMILIES[family]
        }


def save_models(models: Mapping[str, Model], path: Path) -> None:
    arrays: dict[str, Any] = {}
    for game, model in models.items():
        arrays |= narrowed(model.cards, "cards") | narrowed(model.belief, "belief")
        arrays |= narrowed(model.calls, f"{game}_calls")
        arrays |= {f"{game}_odds": model.odds, f"{game}_redeal_costs": model.redeal_costs}
    partial = path.with_suffix(".partial.npz")
    np.savez_compressed(partial, allow_pickle=False, **arrays)
    partial.replace(path)
