"""A day's standings, and how the others fared on a deal. Neither shows a card."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from msgspec import Struct, json
from sqlalchemy import ColumnElement, Connection, Select, func, select, tuple_

from tarneeb.features.accounts.schema import players
from tarneeb.features.daily.deals import Outcome, Slot
from tarneeb.features.daily.schema import daily_attempts, daily_totals
from tarneeb.features.moderation.listing import listed

_TOP, _AROUND_ME = 10, 2
_OUTCOMES = 8
_LONGEST_STREAK = 4000
_T = daily_totals.c
_ORDER = _T.total, _T.played, _T.player_id

Key = tuple[int, int, str]


class Entrant(Struct):
    """A line of the standings, as programs get it."""

    player: str
    name: str
    points: list[int | None]
    total: int

    @property
    def key(self) -> Key:
        return self.total, len(self.points) - self.points.count(None), self.player


class Placed(Entrant):
    """Equal totals share a place."""

    place: int


class Standings(Struct):
    """The leaders, and those around me."""

    players: int
    lines: list[Placed]


class Shared(Struct):
    """How many players a deal went this way for."""

    outcome: Outcome
    players: int


class Field(NamedTuple):
    """Whose standings: everyone's, or only those of the players that `among` selects."""

    day: date
    preset: str
    among: Select[str] | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        narrowed = [] if self.among is None else [_T.player_id.in_(self.among)]
        of_day = _T.day == self.day.isoformat(), _T.preset == self.preset
        return [*of_day, listed(_T.player_id), *narrowed]


def _lines(field: Field) -> Select[str, str, str, int]:
    named = select(_T.player_id, players.c.name, _T.points, _T.total)
    return named.join(players, players.c.id == _T.player_id).where(*field.conditions())


def _read(db: Connection, query: Select[str, str, str, int]) -> list[Entrant]:
    rows = db.execute(query).all()
    return [Entrant(who, name, json.decode(points), total) for who, name, points, total in rows]


def page(db: Connection, field: Field, after: Key | None, size: int) -> list[Entrant]:
    """Best first, and of equal totals the one with more deals played."""
    query = _lines(field).order_by(*(column.desc() for column in _ORDER)).limit(size)
    return _read(db, query if after is None else query.where(tuple_(*_ORDER) < after))


def around(db: Connection, field: Field, player_id: str) -> Standings:
    shown = page(db, field, None, _TOP)
    for me in _read(db, _lines(field).where(_T.player_id == player_id)):
        above = _lines(field).where(tuple_(*_ORDER) > me.key).order_by(*_ORDER)
        below = page(db, field, me.key, _AROUND_ME)
        shown += [*_read(db, above.limit(_AROUND_ME)), me, *below]
    counted = select(_T.total, func.count()).where(*field.conditions()).group_by(_T.total)
    totals = db.execute(counted).all()
    lines = [
        Placed(one.player, one.name, one.points, one.total, 1 + _over(totals, one.total))
        for _, one in sorted({one.key: one for one in shown}.items(), reverse=True)
    ]
    return Standings(sum(count for _, count in totals), lines)


def _over(totals: Sequence[Sequence[int]], mine: int) -> int:
    return sum(count for total, count in totals if total > mine)


def outcomes(db: Connection, slot: Slot, mine: Outcome) -> tuple[int, list[Shared]]:
    """How many played it in its day, and the commonest ways that it went with mine, best first."""
    outcome = daily_attempts.c.outcome
    counted = select(outcome, func.count()).filter_by(**slot.columns(), ranked=True)
    rows = db.execute(counted.where(outcome.is_not(None)).group_by(outcome)).all()
    counts = {json.decode(text, type=Outcome): count for text, count in rows}
    shown = dict.fromkeys([*sorted(counts, key=lambda each: -counts[each])[:_OUTCOMES], mine])
    ranked = sorted(shown, key=lambda each: -each.lead)
    return sum(counts.values()), [Shared(each, counts.get(each, 0)) for each in ranked]


def days_played(db: Connection, player_id: str) -> list[date]:
    """Latest first."""
    days = select(_T.day).filter_by(player_id=player_id).distinct().order_by(_T.day.desc())
    return [*map(date.fromisoformat, db.scalars(days.limit(_LONGEST_STREAK)))]
