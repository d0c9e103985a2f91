"""A player's own mistakes as puzzles, and what each part of the game costs them."""

import time
from collections import Counter

from msgspec import Struct, json
from sqlalchemy import Connection, func, select

from tarneeb.coach.puzzles import Puzzle
from tarneeb.coach.themes import THEMES, Theme
from tarneeb.features.puzzles.schema import mistakes, studied_hands

# Long enough that the answer is understood, and not only remembered.
COMES_BACK_AFTER = 600
_HANDS_COUNTED = 200


class Cost(Struct):
    theme: Theme
    points: float  # A hand.


class Costs(Struct):
    """Over my latest reviewed hands, the costliest theme first."""

    hands: int
    themes: list[Cost]
    mistakes: int  # That are due.
    studying: bool = False  # More hands are on their way.


def costs_of(db: Connection, player_id: str, game: str) -> Costs:
    mine = select(studied_hands.c.costs).filter_by(player_id=player_id, game=game)
    latest = mine.where(studied_hands.c.costs.is_not(None)).order_by(studied_hands.c.at.desc())
    hands, sums = db.scalars(latest.limit(_HANDS_COUNTED)).all(), Counter[str]()
    for text in hands:
        sums.update(json.decode(text))
    themes = [Cost(theme, round(sums[theme] / len(hands), 2)) for theme in THEMES if hands]
    due = select(func.count()).select_from(mistakes).filter_by(player_id=player_id, game=game)
    count = db.scalar(due.where(mistakes.c.due <= time.time())) or 0
    return Costs(len(hands), sorted(themes, key=lambda cost: -cost.points), count)


def next_due(
    db: Connection, player_id: str, game: str, theme: Theme | None, but: str
) -> str | None:
    mine = select(mistakes.c.puzzle_id).filter_by(player_id=player_id, game=game)
    due = mine.where(mistakes.c.due <= time.time(), mistakes.c.puzzle_id != but)
    due = due.filter_by(theme=theme) if theme else due
    # One that has come back goes before the older ones that have never been tried.
    found: str | None = db.scalar(due.order_by(mistakes.c.due.desc()).limit(1))
    return found


def find(db: Connection, player_id: str, puzzle_id: str) -> Puzzle | None:
    text = db.scalar(select(mistakes.c.puzzle).filter_by(player_id=player_id, puzzle_id=puzzle_id))
    return json.decode(text, type=Puzzle) if text else None


def attempt(db: Connection, player_id: str, puzzle_id: str, solved: bool) -> None:
    """An answer counts only when the mistake is due, so not straight after being shown the way."""
    now = time.time()
    mine = mistakes.update().filter_by(player_id=player_id, puzzle_id=puzzle_id)
    later = None if solved else now + COMES_BACK_AFTER
    db.execute(mine.where(mistakes.c.due <= now).values(due=later))


def is_put_right(db: Connection, player_id: str, puzzle_id: str) -> bool:
    due = select(mistakes.c.due).filter_by(player_id=player_id, puzzle_id=puzzle_id)
    return db.scalar(due) is None
