"""A puzzle as its solver is shown it."""

from msgspec import Struct

from tarneeb.coach.puzzles import Puzzle, mined
from tarneeb.coach.themes import Theme
from tarneeb.coach.verdicts import Reason
from tarneeb.rules.cards import Action
from tarneeb.tables.context import RandomHex, TableContext, Visitor
from tarneeb.tables.events import Opened
from tarneeb.tables.messages import State
from tarneeb.tables.opening import open_practice
from tarneeb.tables.score_lines import Sheet
from tarneeb.tables.states import public_state, state_for
from tarneeb.tables.table import after

_SOLVER = "solver"


class Posed(Struct):
    """A puzzle as its solver's seat sees it."""

    id: str
    theme: Theme
    own: bool  # It is a mistake from one of my games.
    state: State


class Marked(Struct):
    solved: bool
    best: Action
    reason: Reason
    level: int
    change: int | None  # Only a first attempt at a mined puzzle changes my level.
    comes_back: bool


def table_at(puzzle: Puzzle, player: str, level: str, rng: RandomHex) -> Opened:
    hand = puzzle.hand()
    assert hand.to_act is not None
    return open_practice(player, hand.to_act, hand, level, rng)


def posed(puzzle_id: str, puzzle: Puzzle, name: str, level: str, rng: RandomHex) -> Posed:
    """The state comes from a table that is never stored."""
    table = after(None, table_at(puzzle, _SOLVER, level, rng), 0.0)
    context = TableContext(0.0, {_SOLVER: Visitor(0.0)}, {}, 0.0)
    state = state_for(_SOLVER, table, public_state(table, context, {_SOLVER: name}, Sheet()))
    return Posed(puzzle_id, puzzle.theme, puzzle_id not in mined(), state)
