"""A PettingZoo environment. See docs/environment.md."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        'tarneeb.env needs the extra "rl": in a clone, pip install ".[rl]"', name="pettingzoo"
    )

from tarneeb.env.episode import env
from tarneeb.env.observation import ACTIONS, ALL_ACTIONS, ALL_FIELDS, FIELDS, observe

__all__ = ["ACTIONS", "ALL_ACTIONS", "ALL_FIELDS", "FIELDS", "env", "observe"]


def __dir__() -> list[str]:
    return __all__
