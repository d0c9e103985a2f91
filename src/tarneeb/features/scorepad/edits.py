"""A score pad is the list of the edits made to it, so that any of them can be undone.

The page names each edit, and one that comes twice counts once. A game or a hand is known by the
id of the edit that began it. These are stored: change one only by adding a field with a default.
"""

from typing import Annotated, Any, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from tarneeb.rules.entries import ScoreEntry
from tarneeb.tables.commands import SeatNumber

Id: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{20}\Z")]


class SetUpGame(Struct, tag="set_up"):
    """Begins `game`, or changes its terms."""

    id: Id
    game: Id
    rules: dict[str, Any]
    names: tuple[str, str, str, str]
    dealer: SeatNumber


class WriteHand(Struct, tag="write"):
    """Adds `hand`, last or `before` another, or corrects it. Writing None deletes it."""

    id: Id
    game: Id
    hand: Id
    written: ScoreEntry | None  # The field's name is stored, here and in browsers.
    before: Id | None = None


class UndoEdit(Struct, tag="undo"):
    """Undoing an undo brings its edit back."""

    id: Id
    edit: Id


PadEdit: TypeAlias = SetUpGame | WriteHand | UndoEdit


class Pad(NamedTuple):
    id: str
    keeper: str
    changed: float
    edits: list[PadEdit]


class Batch(Struct):
    """What a page sends. A `trial`, which only pages of version 0.1.0 send, stores nothing."""

    edits: list[PadEdit]
    trial: bool = False
    known: int = 0  # The version that the page last saw.

    @property
    def may_begin(self) -> bool:
        """A page that has seen the pad must not bring it back once it is deleted."""
        return not self.known and bool(self.edits) and isinstance(self.edits[0], SetUpGame)


def in_force(edits: list[PadEdit]) -> list[SetUpGame | WriteHand]:
    undone = set[str]()
    for edit in reversed(edits):
        if isinstance(edit, UndoEdit) and edit.id not in undone:
            undone.add(edit.edit)
    return [edit for edit in edits if not isinstance(edit, UndoEdit) and edit.id not in undone]
