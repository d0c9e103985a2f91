"""Puzzles: positions in which one action is clearly best. `training.puzzles` mines them."""

import functools
import random
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from msgspec import Struct, json

from tarneeb.coach.themes import Theme
from tarneeb.coach.verdicts import Reason
from tarneeb.rules.cards import Action, Card, Seat
from tarneeb.rules.deal import Deal
from tarneeb.rules.games import game_of
from tarneeb.rules.hand import Hand
from tarneeb.rules.presets import read_rules

FILE = Path(__file__).with_name("mined.jsonl")
# Puzzles are chosen this much below the solver's level, so that about two in three are solved.
_EASIER_BY = 120
_CHOSEN_AMONG = 8


class Puzzle(Struct, frozen=True):
    """A hand up to the solver's turn. Players' own mistakes are stored in this shape too."""

    rules: dict[str, Any]
    dealer: Seat
    hands: list[str]
    turned: Card | None
    scores: tuple[int, ...]
    actions: tuple[Action, ...]
    theme: Theme
    right: tuple[Action, ...]  # The best action, and then any cards that touch it.
    reason: Reason
    difficulty: int = 1500

    @classmethod
    def at(cls, hand: Hand, theme: Theme, right: tuple[Action, ...], reason: Reason) -> "Puzzle":
        deal = hand.deal
        position = deal.dealer, deal.written(), deal.turned, hand.scores, hand.actions
        return cls(hand.rules.to_json(), *position, theme, right, reason)

    @property
    def id(self) -> str:
        """It follows from the position, so links and results outlast a new mining."""
        position = self.rules["preset"], self.hands, self.scores, self.actions
        return sha256(json.encode(position)).hexdigest()[:10]

    def hand(self) -> Hand:
        deal = Deal.read(self.dealer, self.hands, self.turned)
        hand = Hand.start(read_rules(self.rules), deal, self.scores)
        return functools.reduce(Hand.act, self.actions, hand)


@functools.cache
def mined() -> Mapping[str, Puzzle]:
    """By id, in the order of the file."""
    return {each.id: each for each in json.Decoder(Puzzle).decode_lines(FILE.read_bytes())}


@functools.cache
def _all_in(game: str) -> Sequence[str]:
    return sorted(name for name, each in mined().items() if game_of(each.rules["preset"]) == game)


def ids_in(game: str, theme: Theme | None = None, but: str = "") -> list[str]:
    """In the order of their ids, which is as good as shuffled."""
    return [name for name in _all_in(game) if theme in (None, mined()[name].theme) and name != but]


def near_level(difficulties: Mapping[str, float], level: int) -> str:
    """One of these puzzles that suits a solver."""
    nearest = sorted(difficulties, key=lambda name: abs(difficulties[name] - level + _EASIER_BY))
    return random.choice(nearest[:_CHOSEN_AMONG])
