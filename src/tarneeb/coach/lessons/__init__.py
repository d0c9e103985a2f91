"""The lessons: positions to play from seat 0, and what a teacher says about each choice.

Each is a TOML file here. Bots play on from a position as they please, so a text says only what
the deal itself makes certain.
"""

import tomllib
from functools import cache
from importlib.resources import files

from msgspec import Struct, convert

from tarneeb.rules.cards import Action, Card, Seat
from tarneeb.rules.deal import Deal
from tarneeb.rules.hand import Hand
from tarneeb.rules.presets import preset

LEARNER: Seat = 0
BOTS = "normal"  # It keeps the habits that the lessons teach, and needs no worker.
COURSE = (
    "first-hand",
    "following",
    "counting",
    "choosing-trump",
    "drawing-trumps",
    "signals",
    "high-cards",
    "defending",
    "syrian-41",
    "egyptian-auction",
    "no-trump",
)


class Text(Struct, frozen=True, forbid_unknown_fields=True):
    """`[SK]` stands for a card, `[S]` for a suit and `[8S]` for a bid."""

    en: str
    ar: str


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """Something to read; with `right`, a move to make; with `choices` too, a question.

    A key of `wrong` lists the answers that its text is for, and `other` stands for the rest.
    """

    say: Text
    marks: tuple[Action, ...] = ()
    choices: tuple[str, ...] = ()
    right: tuple[str, ...] = ()
    wrong: dict[str, Text] = {}
    then: Text | None = None


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    dealer: Seat
    deal: tuple[str, ...]
    steps: tuple[Step, ...]
    actions: str = ""
    rules: str = "classic"
    turned: Card | None = None

    @property
    def hand(self) -> Hand:
        hand = Hand.start(preset(self.rules), Deal.read(self.dealer, self.deal, self.turned))
        for action in self.actions.split():
            hand = hand.act(action)
        return hand


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """With `plays_on`, the learner plays the hand to its end after the steps."""

    title: Text
    about: Text
    remember: Text
    positions: tuple[Position, ...]
    plays_on: bool = False


class LessonWords(Struct):
    """A lesson as the page gets it, with the steps of each of its positions."""

    name: str
    title: Text
    about: Text
    remember: Text
    plays_on: bool
    positions: list[tuple[Step, ...]]


@cache
def lessons() -> dict[str, Lesson]:
    """By name, in the order in which they are taught."""
    texts = {name: (files(__name__) / f"{name}.toml").read_text("utf-8") for name in COURSE}
    return {name: convert(tomllib.loads(text), Lesson) for name, text in texts.items()}


def course() -> list[LessonWords]:
    """Every lesson's words. The cards are left to the tables."""
    return [
        LessonWords(
            name=name,
            title=lesson.title,
            about=lesson.about,
            remember=lesson.remember,
            plays_on=lesson.plays_on,
            positions=[position.steps for position in lesson.positions],
        )
        for name, lesson in lessons().items()
    ]
