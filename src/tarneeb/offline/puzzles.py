"""Puzzles with no server, which has the solver's level and is told of the answers later."""

import random
from collections.abc import Collection

from tarneeb.coach.puzzles import Puzzle, ids_in, mined, near_level
from tarneeb.coach.themes import Theme
from tarneeb.rules.cards import Action
from tarneeb.tables.puzzles import Marked
from tarneeb.tables.refusals import RefusedError


def find(puzzle_id: str) -> Puzzle:
    if puzzle_id not in mined():
        raise RefusedError("not_found", "there is no such puzzle")
    return mined()[puzzle_id]


def next_for(game: str, theme: Theme | None, but: str, tried: Collection[str], level: int) -> str:
    ids = ids_in(game, theme, but)
    fresh = {name: mined()[name].difficulty for name in ids if name not in tried}
    return near_level(fresh, level) if fresh else random.choice(ids)


def mark(puzzle_id: str, action: Action, level: int) -> Marked:
    puzzle = find(puzzle_id)
    return Marked(action in puzzle.right, puzzle.right[0], puzzle.reason, level, None, False)
