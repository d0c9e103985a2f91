"""The mined puzzles: choosing one for a solver, and rating both by the first attempt."""

import random
import time
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from tarneeb.coach.puzzles import ids_in, mined, near_level
from tarneeb.coach.themes import Theme
from tarneeb.features.puzzles.schema import puzzle_attempts, puzzle_shifts
from tarneeb.store.database import insert

FIRST_LEVEL = 1300
# The most that one attempt moves a newcomer, a settled solver and a puzzle.
_FIRST_STEP, _LAST_STEP, _PUZZLE_STEP = 100, 24, 12


class Solver(NamedTuple):
    level: int
    tried: int
    solved: int


def solver(db: Connection, player_id: str) -> Solver:
    a = puzzle_attempts.c
    sums = select(func.sum(a.change), func.count(), func.count().filter(a.solved))
    change, tried, solved = db.execute(sums.where(a.player_id == player_id)).one()
    return Solver(FIRST_LEVEL + (change or 0), tried, solved)


def result(db: Connection, player_id: str, puzzle_id: str) -> bool | None:
    """Whether the first attempt was right, if there has been one."""
    mine = select(puzzle_attempts.c.solved).filter_by(player_id=player_id, puzzle_id=puzzle_id)
    solved: bool | None = db.scalar(mine)
    return solved


def of_the_day(game: str, day: date) -> str:
    ids = ids_in(game)
    return ids[day.toordinal() % len(ids)]


def next_for(db: Connection, player_id: str, game: str, theme: Theme | None, but: str) -> str:
    """One near the solver's level that they have not tried or, when none is left, any."""
    tried = set(db.scalars(select(puzzle_attempts.c.puzzle_id).filter_by(player_id=player_id)))
    ids = ids_in(game, theme, but)
    if not (fresh := [name for name in ids if name not in tried]):
        return random.choice(ids)
    shifts = _shifts(db, fresh)
    difficulties = {name: mined()[name].difficulty + shifts.get(name, 0) for name in fresh}
    return near_level(difficulties, solver(db, player_id).level)


def attempt(db: Connection, player_id: str, puzzle_id: str, solved: bool) -> int | None:
    """The change in the solver's level, by Elo's rule. None if this is not their first attempt."""
    level, tried, _ = solver(db, player_id)
    difficulty = mined()[puzzle_id].difficulty + _shifts(db, [puzzle_id]).get(puzzle_id, 0)
    surprise = solved - 1 / (1 + 10 ** ((difficulty - level) / 400))
    change: int = round(surprise * max(_LAST_STEP, _FIRST_STEP / (1 + tried / 8)))
    row = {"solved": solved, "change": change, "at": time.time()}
    first = insert(db, puzzle_attempts).values(player_id=player_id, puzzle_id=puzzle_id, **row)
    if not db.execute(first.on_conflict_do_nothing().returning(puzzle_attempts.c.at)).all():
        return None
    shift = -surprise * _PUZZLE_STEP
    moved = {"shift": puzzle_shifts.c.shift + shift}
    upsert = insert(db, puzzle_shifts).values(puzzle_id=puzzle_id, shift=shift)
    db.execute(upsert.on_conflict_do_update(index_elements=["puzzle_id"], set_=moved))
    return change


def _shifts(db: Connection, ids: Sequence[str]) -> dict[str, float]:
    rows = db.execute(select(puzzle_shifts).where(puzzle_shifts.c.puzzle_id.in_(ids)))
    return {row.puzzle_id: row.shift for row in rows}
