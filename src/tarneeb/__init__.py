"""Tarneeb, Egyptian Tarneeb, Syrian 41 and 400: rules, records and bots. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tarneeb import env as env
    from tarneeb.arena.here import play_match
    from tarneeb.arena.protocol import run_bot
    from tarneeb.arena.result import MatchResult
    from tarneeb.bots.levels import Bot, bot
    from tarneeb.bots.worth import Worth, appraise
    from tarneeb.coach.advice import RankedAction, advise, solve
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
    from tarneeb.rules.games import Rules
    from tarneeb.rules.hand import Hand
    from tarneeb.rules.presets import preset
    from tarneeb.rules.view import View
else:
    # Each is loaded on first use, so that a program pays only for what it needs.
    _NAMES_IN = {
        "arena.here": ["play_match"],
        "arena.protocol": ["run_bot"],
        "arena.result": ["MatchResult"],
        "bots.levels": ["Bot", "bot"],
        "bots.worth": ["Worth", "appraise"],
        "coach.advice": ["RankedAction", "advise", "solve"],
        "records.record": ["Record"],
        "rules.deal": ["Deal"],
        "rules.errors": [
            "BotError",
            "IllegalActionError",
            "RecordError",
            "RulesError",
            "TarneebError",
            "UnreadableError",
        ],
        "rules.faces": ["Card", "Cards"],
        "rules.game": ["Game"],
        "rules.games": ["Rules"],
        "rules.hand": ["Hand"],
        "rules.presets": ["preset"],
        "rules.view": ["View"],
    }

    def __getattr__(name: str) -> object:
        if name == "env":
            return import_module("tarneeb.env")
        for module, names in _NAMES_IN.items():
            if name in names:
                globals()[name] = getattr(import_module(f"tarneeb.{module}"), name)
                return globals()[name]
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
    "RankedAction",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "TarneebError",
    "UnreadableError",
    "View",
    "Worth",
    "advise",
    "appraise",
    "bot",
    "play_match",
    "preset",
    "run_bot",
    "solve",
]
