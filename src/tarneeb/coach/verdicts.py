"""What the coach says, as plain data. Importing this loads no numba, so a server may.

Points are what the deal adds to the lead of the seat's team, and chances run from 0 to 1.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from tarneeb.rules.cards import Action, Suit

VERSION = 5
"""Rises whenever a judgement could come out differently, so that kept reviews are made again."""

Grade: TypeAlias = Literal["good", "inaccuracy", "mistake", "blunder"]


class Reason(Struct, frozen=True):
    """One line in each language. `[SK]` in it stands for a card, and `[S]` for a suit."""

    code: str
    en: str
    ar: str


class Option(Struct, frozen=True):
    action: Action
    points: float
    win_chance: float


class Level(Struct, frozen=True):
    bid: int
    chance: float


class Bidding(Struct, frozen=True):
    """The tricks that the hand counts by itself with that trump, and how each bid would fare."""

    trump: Suit
    trump_length: float
    top_cards: float
    ruffs: float
    levels: tuple[Level, ...]


class Advice(Struct, frozen=True):
    """A hint. `options` begin with `action`, and only a bid has `bidding`."""

    action: Action
    reason: Reason
    options: tuple[Option, ...]
    bidding: Bidding | None


class Judgement(Struct, frozen=True):
    """A decision judged. `options` begin with `best`, and include `action`.

    `win_chance` stands after `action`. The losses are 0 where sampling could explain them.
    `reason` says why `best` is better or, under a good grade, what `action` does, if anything fits.
    """

    action: Action
    best: Action
    grade: Grade
    loss: float
    win_loss: float
    win_chance: float
    reason: Reason | None
    options: tuple[Option, ...]
