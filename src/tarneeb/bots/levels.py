"""What a bot is, and the levels that we ship."""

from collections.abc import Mapping
from importlib import import_module
from typing import Protocol

from tarneeb.rules.cards import Action
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.notation import plain, read_whole, suggestion
from tarneeb.rules.view import View


class Bot(Protocol):
    """Any object with a `choose` method. It is given a view, and never the hidden cards."""

    def choose(self, view: View, ms: float = 300) -> Action:
        """One of `view.legal`, within `ms` milliseconds."""


# Weakest first. Each is a module and a class, loaded only when asked for.
LEVELS: Mapping[str, tuple[str, str]] = {
    "easy": ("tarneeb.bots.rule.easy", "Easy"),
    "normal": ("tarneeb.bots.rule.normal", "Normal"),
    "hard": ("tarneeb.bots.learned.hard", "Hard"),
    "expert": ("tarneeb.bots.learned.expert", "Expert"),
}
BEST_LEVEL = [*LEVELS][-1]


def read_level(name: str) -> str:
    level = plain(str(name)).lower()
    if level not in LEVELS:
        raise UnreadableError(f"there is no level {quoted(name)}; {suggestion(name, LEVELS)}")
    return level


def bot(level: str = "normal", seed: int = 0) -> Bot:
    """One of our bots: `easy`, `normal`, `hard` or `expert`. The last two compile at first.

    >>> from random import Random
    >>> from tarneeb import Game
    >>> game = Game.start().deal(Random(1))
    >>> bot("normal").choose(game.view(game.to_act)) in game.legal
    True
    """
    module, name = LEVELS[read_level(level)]
    made: Bot = getattr(import_module(module), name)(read_whole(seed, "seed"))
    return made
