"""Quick match. Whoever waits asks again every second or two, and any node may answer.

No node leads. Each works out the same groups from the same rows, and one statement claims a
group whole or not at all. The claim names the table and its seats, so if the node dies there,
the next one to be asked opens the same table.
"""

import json
import secrets
from collections import Counter
from collections.abc import Collection, Sequence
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


class Ask(NamedTuple):
    player_id: str
    ticket: str
    bots: bool = False  # They accept the offer of bots.


class Partner(Struct):
    """The friend with whom I entered."""

    name: str
    present: bool


class StillSearching(Struct, tag_field="status", tag="waiting"):
    """How my search stands."""

    people: int  # Who would be seated together now, me included.
    offer_bots: bool
    partner: Partner | None
    again_ms: int = 1000  # When to ask again.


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


def ask_all(db: Connection, asks: Sequence[Ask]) -> list[Match | StillSearching | None]:
    """Answers many at once, for one write and one sorting. None is for no such ticket.

    An asker's group is seated if it is four, or if they accept the offer of bots.
    """
    at = now(db)
    held = (
        seekers.c.player_id.in_({ask.player_id for ask in asks}),
        tuple_(seekers.c.player_id, seekers.c.ticket).in_(
            {(ask.player_id, ask.ticket) for ask in asks}
        ),
    )
    # In the order in which `claim` locks them.
    free = select(seekers.c.player_id).where(*held, _UNMATCHED).order_by(seekers.c.player_id)
    db.execute(
        seekers.update().where(seekers.c.player_id.in_(free.with_for_update())).values(seen=at)
    )
    while (groups := _seat_the_ready(db, asks, at)) is None:
        at = now(db)  # Another node took some of them.
    found = {
        (row.player_id, row.ticket): Seeker._make(row)
        for row in db.execute(select(seekers).where(*held))
    }
    partners = _partners(db, found.values(), at)
    standing = {
        member.ticket: (sum(map(len, group)), _is_offered_bots(party, at))
        for group in groups
        for party in group
        for member in party
    }

    def answer(me: Seeker) -> Match | StillSearching:
        people, offer_bots = standing.get(me.ticket, (1, False))
        return match_of(me) or StillSearching(people, offer_bots, partners.get(me.player_id))

    return [answer(found[ask[:2]]) if ask[:2] in found else None for ask in asks]


def _is_offered_bots(party: Party, at: float) -> bool:
    return at - grouping.waiting_since(party) >= BOTS_AFTER_SECONDS


def _seat_the_ready(db: Connection, asks: Sequence[Ask], at: float) -> list[list[Party]] | None:
    """Gives the groups that go on waiting, or None if a claim failed."""
    by_key = {ask[:2]: ask for ask in asks}

    def is_ready(group: list[Party]) -> bool:
        asking = [(party, ask) for party in group for m in party if (ask := by_key.get(m[:2]))]
        with_bots = any(ask.bots and _is_offered_bots(party, at) for party, ask in asking)
        enough = with_bots or (bool(asking) and sum(map(len, group)) == 4)
        return enough and grouping.all_still_here(group)

    parties, left = _parties(db, at), list[list[Party]]()
    for preset in {party[0].preset for party in parties}:
        waiting = [party for party in parties if party[0].preset == preset]
        while group := next(filter(is_ready, later := grouping.groups(waiting)), None):
            if not claim(db, seated := grouping.by_rating(group, later, at), at):
                return None
            waiting = [party for party in waiting if party not in seated]
        left += grouping.groups(waiting)
    return left


def head_count(db: Connection) -> list[tuple[str, int]]:
    """How many are ready to be seated, by preset."""
    ready = (member.preset for party in _parties(db, now(db)) for member in party)
    return sorted(Counter(ready).items())


def _parties(db: Connection, at: float) -> list[Party]:
    present = select(seekers).where(_UNMATCHED, seekers.c.seen > at - PRESENT_SECONDS)
    return grouping.parties(Seeker._make(row) for row in db.execute(present))


def _partners(db: Connection, asking: Collection[Seeker], at: float) -> dict[str, Partner]:
    """By the id of each asker who has one."""
    halves = select(seekers).where(seekers.c.pair.in_({me.pair for me in asking if me.pair}))
    by_half = {(row.pair, row.half): row for row in db.execute(halves)}
    others = {me.player_id: row for me in asking if (row := by_half.get((me.pair, not me.half)))}
    names = players.names(db, [row.player_id for row in others.values()]) if others else {}
    return {
        me: Partner(names.get(row.player_id, ""), row.seen > at - PRESENT_SECONDS)
        for me, row in others.items()
    }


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
