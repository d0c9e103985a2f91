"""Tarneeb, Syrian 41 and 400: rules, records and bots. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from tarneeb.bots.levels import Bot, bot
from tarneeb.records.record import Record
from tarneeb.rules.deal import Deal
from tarneeb.rules.errors import (
    BotError,
    IllegalActionError,
    RecordError,
    RulesError,
    TarneebError,
    UnreadableError,
)
from tarneeb.rules.faces import Card, Cards
from tarneeb.rules.game import Game
from tarneeb.rules.hand import Hand
from tarneeb.rules.house import Rules, preset
from tarneeb.rules.view import View

# Loaded on first use, so that a program which needs only the rules starts quickly.
_LATER = {
    "MatchResult": "tarneeb.arena.result",
    "Worth": "tarneeb.bots.worth",
    "appraise": "tarneeb.bots.worth",
    "play_match": "tarneeb.arena.here",
    "run_bot": "tarneeb.arena.protocol",
}

if TYPE_CHECKING:
    from tarneeb import env as env
    from tarneeb.arena.here import play_match
    from tarneeb.arena.protocol import run_bot
    from tarneeb.arena.result import MatchResult
    from tarneeb.bots.worth import Worth, appraise
else:

    def __getattr__(name: str) -> object:
        if name == "env":
            return import_module("tarneeb.env")
        if name in _LATER:
            return getattr(import_module(_LATER[name]), name)
        raise AttributeError(f"module 'tarneeb' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Bot",
    "BotError",
    "Card",
    "Cards",
    "Deal",
    "Game",
    "Hand",
    "IllegalActionError",
    "MatchResult",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "TarneebError",
    "UnreadableError",
    "View",
    "Worth",
    "appraise",
    "bot",
    "play_match",
    "preset",
    "run_bot",
]
