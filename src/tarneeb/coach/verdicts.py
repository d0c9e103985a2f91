"""What the coach says, as plain data. Importing this loads no numba, so a server may.

Points are what the deal adds to the lead of the seat's team, and chances run from 0 to 1.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from tarneeb.rules.cards import Action, Trump

VERSION = 6
"""Stored with each review, to say which coach made it. A review is never made again."""

NEARLY_CERTAIN = 0.99
"""The most that a sentence says of a chance which only playouts show."""

Grade: TypeAlias = Literal["good", "inaccuracy", "mistake", "blunder"]


class Reason(Struct, frozen=True):
    """One line in each language. In it `[SK]` is a card, `[S]` a trump and `[8S]` a bid."""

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

    trump: Trump
    trump_length: float
    top_cards: float
    ruffs: float
    levels: tuple[Level, ...]
    # Where bids name their trump: the levels of every trump, and the chance of the standing bid.
    by_trump: dict[Trump, tuple[Level, ...]] = {}
    standing: float | None = None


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


class Ranked(Struct, frozen=True):
    """One of all a turn's actions, graded against the best as if it had been taken."""

    action: Action
    points: float
    win_chance: float
    grade: Grade
    reason: Reason


class Performance(Struct, frozen=True):
    """What a player's decisions added to the chance of winning, beside `hard`'s.

    `stake` is what one point was worth to that chance, so `gain / stake` is in points a hand.
    """

    gain: float
    stake: float
