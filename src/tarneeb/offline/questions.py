"""What the page may ask of the engine. The page's types are generated from these."""

from typing import Any, TypeAlias

from msgspec import Struct

from tarneeb.coach.themes import Theme
from tarneeb.rules.cards import Action
from tarneeb.tables.commands import Command, Pace


class OpenGame(Struct, tag="open_game"):
    """This and the next two are answered with the events that open a table."""

    rules: dict[str, Any]
    levels: list[str]  # For seats 1 to 3.
    pace: Pace


class OpenLesson(Struct, tag="open_lesson"):
    name: str
    position: int


class OpenPuzzle(Struct, tag="open_puzzle"):
    puzzle: str


class AtTable(Struct):
    """A question about the table that this log leaves."""

    first: int
    log: list[dict[str, Any]]


class Show(AtTable, tag="show"):
    name: str


class Decide(AtTable, tag="decide"):
    command: Command


class GoOn(AtTable, tag="go_on"):
    pass


class NoteHint(AtTable, tag="note_hint"):
    ply: int


class Advise(AtTable, tag="advise"):
    pass


class Course(Struct, tag="course"):
    pass


class NextPuzzle(Struct, tag="next_puzzle"):
    game: str
    theme: Theme | None
    after: str
    tried: list[str]
    level: int


class Pose(Struct, tag="pose"):
    puzzle: str
    name: str


class Mark(Struct, tag="mark"):
    puzzle: str
    action: Action
    level: int


Opening: TypeAlias = OpenGame | OpenLesson | OpenPuzzle
TableQuestion: TypeAlias = Show | Decide | GoOn | NoteHint | Advise
Question: TypeAlias = Opening | TableQuestion | Course | NextPuzzle | Pose | Mark
