"""Tarneeb, Syrian 41 and 400: rules, records and bots. See docs/library.md."""

from tarneeb.bots.levels import Bot, bot
from tarneeb.records.record import Record
from tarneeb.rules.deal import Deal
from tarneeb.rules.errors import (
    IllegalActionError,
    RecordError,
    RulesError,
    TarneebError,
    UnreadableError,
)
from tarneeb.rules.game import Game
from tarneeb.rules.hand import Hand
from tarneeb.rules.house import Rules, preset
from tarneeb.rules.view import View

__all__ = [
    "Bot",
    "Deal",
    "Game",
    "Hand",
    "IllegalActionError",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "TarneebError",
    "UnreadableError",
    "View",
    "bot",
    "preset",
]
