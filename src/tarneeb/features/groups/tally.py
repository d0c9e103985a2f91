"""Who has won and lost in a group, alone, in pairs and against one another."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from msgspec import Struct
from sqlalchemy import Connection, func, select

from tarneeb.features.accounts import players
from tarneeb.features.groups.schema import group_games

Who: TypeAlias = str
"""A player's id, `BOT`, or `NAMED` and a name from a score pad."""
BOT, NAMED = "bot", "name:"
Side: TypeAlias = tuple[Who, ...]
_LINES = 200
A_PAGE = 20


class Someone(Struct, frozen=True):
    """`name` is empty for a bot, and for a player who has none or has been erased."""

    id: Who
    name: str


class TallyLine(Struct):
    side: list[Someone]
    won: int
    lost: int


class GroupGame(Struct):
    """It has a review if it was played here, and a pad if it was played with real cards."""

    review: str | None
    pad: str | None
    at: float
    preset: str
    seats: list[Someone]
    scores: list[int]
    winner: int


# Each pair of winners and losers, and how often.
Results: TypeAlias = list[tuple[Side, Side, int]]


def _people(db: Connection, lineups: Iterable[list[Who]]) -> dict[Who, Someone]:
    """Who each is now, after any merge."""
    everyone = {who for lineup in lineups for who in lineup}
    now = players.resolve(db, everyone)
    return {
        who: Someone(*now[who])
        if who in now
        else Someone(who, who.removeprefix(NAMED) if who.startswith(NAMED) else "")
        for who in everyone
    }


def results(db: Connection, group_id: str) -> tuple[Results, dict[Who, Someone]]:
    g = group_games.c
    counted = select(g.lineup, g.winner, func.count()).filter_by(group_id=group_id)
    rows = [(json.loads(r[0]), *r[1:]) for r in db.execute(counted.group_by(g.lineup, g.winner))]
    people = _people(db, (lineup for lineup, _, _ in rows))

    def side(lineup: list[Who], team: int) -> Side:
        return tuple(sorted(people[who].id for who in lineup[team::2]))

    found = [(side(lineup, won), side(lineup, 1 - won), count) for lineup, won, count in rows]
    return found, {one.id: one for one in people.values()}


def tally(
    found: Results, people: Mapping[Who, Someone], size: int, of: Side = ()
) -> list[TallyLine]:
    """By player or by pair, as `size` is 1 or 2. With `of`, that side's record against each."""
    sums = defaultdict[Side, list[int]](lambda: [0, 0])
    for winners, losers, count in found:
        for column, (ours, theirs) in enumerate(((winners, losers), (losers, winners))):
            if not of or of in _sides(ours, size):
                for side in _sides(theirs if of else ours, size):
                    sums[side][column] += count
    order = sorted(sums, key=lambda side: (sums[side][1] - sums[side][0], -sums[side][0], side))
    return [TallyLine([people[who] for who in side], *sums[side]) for side in order[:_LINES]]


def _sides(team: Side, size: int) -> Iterator[Side]:
    """A bot is counted only as someone's partner, and a seat with no name not at all."""
    for side in {team} if size == 2 else {(who,) for who in team}:
        if set(side) != {BOT} and NAMED not in side:
            yield side


def counts(db: Connection, group_id: str) -> tuple[int, int]:
    """Of all the games, and of those with real cards."""
    both = select(func.count(), func.count(group_games.c.pad_id))
    games, real = db.execute(both.where(group_games.c.group_id == group_id)).one()
    return games, real


def past_games(db: Connection, group_id: str, skip: int) -> list[GroupGame]:
    """The latest first."""
    order = group_games.c.at.desc(), group_games.c.id
    latest = select(group_games).filter_by(group_id=group_id).order_by(*order)
    rows = db.execute(latest.offset(skip).limit(A_PAGE)).all()
    people = _people(db, (json.loads(row.lineup) for row in rows))
    return [
        GroupGame(
            review=None if row.pad_id else row.id,
            pad=row.pad_id,
            at=row.at,
            preset=row.preset,
            seats=[people[who] for who in json.loads(row.lineup)],
            scores=json.loads(row.scores),
            winner=row.winner,
        )
        for row in rows
    ]
