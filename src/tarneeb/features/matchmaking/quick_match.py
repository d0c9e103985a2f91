"""Quick match. Whoever waits asks again every second, and any node may answer.

No node leads. Each works out the same groups from the same rows, and one statement claims a
group whole or not at all. The claim names the table and its seats, so if the node dies there,
the next one to be asked opens the same table.
"""

import json
import secrets
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, delete, func, select, tuple_
from sqlalchemy.exc import IntegrityError

from tarneeb.features.accounts import players
from tarneeb.features.matchmaking import grouping
from tarneeb.features.matchmaking.grouping import Party, Seeker
from tarneeb.features.matchmaking.schema import seekers
from tarneeb.features.ratings.reading import history
from tarneeb.rules.games import game_of
from tarneeb.store.database import insert, now
from tarneeb.tables.refusals import RefusedError

PAIR = "pair-"
BOTS_AFTER_SECONDS = 10
# Someone who has not asked for this long is passed over, but keeps their place.
PRESENT_SECONDS = 4
# Long enough to send a friend the link from another app, with this page asleep.
KEPT_SECONDS = 20 * 60

_UNMATCHED = seekers.c.table_id.is_(None)


class Match(NamedTuple):
    table_id: str
    preset: str
    lineup: list[str | None]


class Partner(Struct):
    """The friend with whom I entered."""

    name: str
    present: bool


class StillSearching(Struct, tag_field="status", tag="waiting"):
    """How my search stands."""

    people: int  # Who would be seated together now, me included.
    offer_bots: bool
    partner: Partner | None


def seeker(db: Connection, player_id: str) -> Seeker | None:
    row = db.execute(select(seekers).filter_by(player_id=player_id)).first()
    return Seeker._make(row) if row else None


def match_of(found: Seeker | None) -> Match | None:
    if found is None or found.table_id is None or found.lineup is None:
        return None
    return Match(found.table_id, found.preset, json.loads(found.lineup))


def enter(db: Connection, player_id: str, preset: str, paired: bool = False) -> Seeker:
    """Enters alone, or as the first half of a new pair."""
    pair, half = (PAIR + secrets.token_hex(8), 0) if paired else (None, None)
    return _enter(db, player_id, preset, pair, half)


def join(db: Connection, player_id: str, pair: str) -> Seeker:
    """Enters as a friend's partner, for the game that they chose."""
    kept = seekers.c.seen > now(db) - KEPT_SECONDS
    halves = [*map(Seeker._make, db.execute(select(seekers).filter_by(pair=pair).where(kept)))]
    mine = next((half for half in halves if half.player_id == player_id), None)
    if mine:
        return _enter(db, player_id, mine.preset, pair, mine.half)
    if len(halves) == 1 and halves[0].table_id is None:
        try:
            return _enter(db, player_id, halves[0].preset, pair, int(not halves[0].half))
        except IntegrityError:
            pass  # Another friend was quicker.
    raise RefusedError("not_found", "nobody is waiting for a partner under that invitation")


def _enter(
    db: Connection, player_id: str, preset: str, pair: str | None, half: int | None
) -> Seeker:
    """Takes over from any earlier ticket, unless that one is matched: then the match stands."""
    at = now(db)
    db.execute(delete(seekers).where(seekers.c.seen <= at - KEPT_SECONDS))
    rated = history(db, player_id, game_of(preset))
    wish = {"preset": preset, "pair": pair, "half": half}
    wish["rating"] = rated[-1].rating if rated else None
    row = wish | {"ticket": secrets.token_hex(8), "since": at, "seen": at}
    upsert = insert(db, seekers).values(player_id=player_id, **row)
    upsert = upsert.on_conflict_do_update(
        index_elements=seekers.primary_key, set_=row, where=_UNMATCHED
    )
    while True:
        if written := db.execute(upsert.returning(seekers)).all():
            return Seeker._make(written[0])
        if matched := seeker(db, player_id):
            return matched


def forget(db: Connection, player_id: str, table_id: str) -> None:
    """The player is done with that match, and may enter again."""
    db.execute(delete(seekers).filter_by(player_id=player_id, table_id=table_id))


def erase(db: Connection, player_id: str) -> None:
    db.execute(delete(seekers).filter_by(player_id=player_id))


def cancel(db: Connection, player_id: str, ticket: str) -> Match | None:
    """Gives the match, if it is too late."""
    db.execute(delete(seekers).filter_by(player_id=player_id, ticket=ticket).where(_UNMATCHED))
    mine = seeker(db, player_id)
    return match_of(mine) if mine and mine.ticket == ticket else None


def step_away(db: Connection, player_id: str, ticket: str) -> None:
    """The page is closing or going to sleep, so nobody should be seated with it."""
    mine = seekers.update().filter_by(player_id=player_id, ticket=ticket).where(_UNMATCHED)
    db.execute(mine.values(seen=now(db) - PRESENT_SECONDS))


def ask(
    db: Connection, player_id: str, ticket: str, bots: bool = False
) -> Match | StillSearching | None:
    """Seats my group if it is four, or if I accept the offer of bots. None: no such ticket."""
    held = seekers.c.player_id == player_id, seekers.c.ticket == ticket
    while True:
        at = now(db)
        renew = seekers.update().where(*held, _UNMATCHED).values(seen=at)
        if not (renewed := db.execute(renew.returning(seekers)).all()):
            row = db.execute(select(seekers).where(*held)).first()
            return match_of(Seeker._make(row)) if row else None
        me = Seeker._make(renewed[0])
        party, group, later = _group_of(db, me, at)
        people = sum(map(len, group))
        offer_bots = bool(party) and at - grouping.waiting_since(party) >= BOTS_AFTER_SECONDS
        enough = people == 4 or (bots and offer_bots)
        if not (enough and grouping.all_still_here(group)):
            return StillSearching(people or 1, offer_bots, _partner(db, me, at))
        if (
            match := claim(db, grouping.by_rating(group, later, at), at)
        ) and player_id in match.lineup:
            return match


def head_count(db: Connection) -> list[tuple[str, int]]:
    """How many are ready to be seated, by preset."""
    ready = (member.preset for party in _parties(db, now(db)) for member in party)
    return sorted(Counter(ready).items())


def _parties(db: Connection, at: float) -> list[Party]:
    present = select(seekers).where(_UNMATCHED, seekers.c.seen > at - PRESENT_SECONDS)
    return grouping.parties(Seeker._make(row) for row in db.execute(present))


def _group_of(
    db: Connection, me: Seeker, at: float
) -> tuple[Party, list[Party], Iterable[list[Party]]]:
    """My party, its group, and the groups behind that."""
    groups = grouping.groups(party for party in _parties(db, at) if party[0].preset == me.preset)
    for group in groups:
        for party in group:
            if any(member.ticket == me.ticket for member in party):
                return party, group, groups
    return (), [], ()


def _partner(db: Connection, me: Seeker, at: float) -> Partner | None:
    if me.pair is None:
        return None
    other = select(seekers.c.player_id, seekers.c.seen).filter_by(pair=me.pair)
    if (row := db.execute(other.where(seekers.c.half != me.half)).first()) is None:
        return None
    name = players.names(db, [row.player_id]).get(row.player_id, "")
    return Partner(name, row.seen > at - PRESENT_SECONDS)


def claim(db: Connection, group: list[Party], at: float) -> Match | None:
    """None, and no change, if any of them has since left, entered anew or been matched."""
    members = [(member.player_id, member.ticket) for party in group for member in party]
    match = Match(secrets.token_hex(10), group[0][0].preset, grouping.lineup(group))
    # A row that another claim holds is waited for, and then judged again. One order: no deadlock.
    free = (
        select(seekers.c.player_id)
        .where(tuple_(seekers.c.player_id, seekers.c.ticket).in_(members))
        .where(_UNMATCHED, seekers.c.seen > at - PRESENT_SECONDS)
        .order_by(seekers.c.player_id)
        .with_for_update()
        .cte("free")
        .prefix_with("MATERIALIZED")
    )
    all_free = select(func.count()).select_from(free).scalar_subquery() == len(members)
    seat = seekers.update().where(seekers.c.player_id.in_(select(free)), all_free)
    seat = seat.values(table_id=match.table_id, lineup=json.dumps(match.lineup), seen=at)
    return match if db.execute(seat.returning(seekers.c.player_id)).all() else None
