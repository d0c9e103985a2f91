"""Players' attempts at the daily deals, in the database."""

import secrets
import time
from datetime import date
from typing import NamedTuple

from msgspec import json
from sqlalchemy import Connection, Row, delete, exists, select

from tarneeb.features.daily import deals
from tarneeb.features.daily.deals import NUMBERS, Outcome, Slot
from tarneeb.features.daily.schema import daily_attempts, daily_totals
from tarneeb.store.database import insert
from tarneeb.store.schema import log


class Attempt(NamedTuple):
    """`gain` and the fields after it are null until the deal is over."""

    player_id: str
    slot: Slot
    table_id: str
    ranked: bool
    gain: int | None
    game_id: str | None
    outcome: Outcome | None
    begun: float


def _attempt(row: Row[tuple[object, ...]]) -> Attempt:
    slot = Slot(date.fromisoformat(row.day), row.preset, row.number)
    outcome = json.decode(row.outcome, type=Outcome) if row.outcome else None
    return Attempt(
        row.player_id, slot, row.table_id, row.ranked, row.gain, row.game_id, outcome, row.begun
    )


def find(db: Connection, /, **columns: object) -> list[Attempt]:
    order = daily_attempts.c.day, daily_attempts.c.preset, daily_attempts.c.number
    return [
        *map(_attempt, db.execute(select(daily_attempts).filter_by(**columns).order_by(*order)))
    ]


def begin(db: Connection, player_id: str, slot: Slot, ranked: bool) -> Attempt:
    """Gives the player's one attempt, however often and on whichever node it is asked."""
    key = {"player_id": player_id, **slot.columns()}
    row = key | {"table_id": secrets.token_hex(10), "begun": time.time(), "ranked": ranked}
    db.execute(insert(db, daily_attempts).values(row).on_conflict_do_nothing())
    return find(db, **key)[0]


def finish(db: Connection, attempt: Attempt, game_id: str, outcome: Outcome, in_time: bool) -> None:
    """It may be repeated, and must be if it was cut short."""
    deal = deals.stored(db, attempt.slot)
    assert deal is not None
    result = daily_attempts.update().filter_by(table_id=attempt.table_id)
    result = result.values(
        game_id=game_id,
        gain=outcome.lead - deal.expert.lead,
        outcome=json.encode(outcome).decode(),
        ranked=daily_attempts.c.ranked if in_time else False,
    )
    for player_id in db.scalars(result.returning(daily_attempts.c.player_id)).all():
        add_up(db, player_id, attempt.slot.day.isoformat(), attempt.slot.preset)


def add_up(db: Connection, player_id: str, day: str, preset: str) -> None:
    """Writes the total until the attempts behind it hold still, so no node's old sum can stand."""
    key, written = {"player_id": player_id, "day": day, "preset": preset}, None
    while (gains := _gains(db, key)) != written:
        if gains:
            points = json.encode([gains.get(number) for number in NUMBERS]).decode()
            row = {"total": sum(gains.values()), "played": len(gains), "points": points}
            upsert = insert(db, daily_totals).values(key | row)
            db.execute(upsert.on_conflict_do_update(index_elements=list(key), set_=row))
        else:
            db.execute(delete(daily_totals).filter_by(**key))
        written = gains


def _gains(db: Connection, key: dict[str, str]) -> dict[int, int]:
    ranked = find(db, **key, ranked=True)
    return {each.slot.number: each.gain for each in ranked if each.gain is not None}


def move(db: Connection, old_id: str, into_id: str) -> None:
    days = select(daily_attempts.c.day, daily_attempts.c.preset).filter_by(player_id=old_id)
    summed = select(daily_totals.c.day, daily_totals.c.preset).filter_by(player_id=old_id)
    for day, preset in db.execute(days.union(summed)).all():
        for number in NUMBERS:
            _keep_one(db, [old_id, into_id], day=day, preset=preset, number=number)
        theirs = daily_attempts.update().filter_by(player_id=old_id, day=day, preset=preset)
        db.execute(theirs.values(player_id=into_id))
        for player_id in (into_id, old_id):
            add_up(db, player_id, day, preset)


def _keep_one(db: Connection, player_ids: list[str], **slot: object) -> None:
    """A finished attempt stands, but unranked if the other had been shown the cards before it."""
    a = daily_attempts.c
    dealt = exists().where(log.c.table_id == a.table_id, log.c.game_id.is_not(None))
    both = select(a.table_id, a.gain, a.begun, dealt.label("dealt")).filter_by(**slot)
    rows = db.execute(both.where(a.player_id.in_(player_ids))).all()
    if len(rows) == 2:
        kept, other = sorted(rows, key=lambda row: (row.gain is None, not row.dealt, row.begun))
        if other.dealt and other.begun < kept.begun:
            db.execute(
                daily_attempts.update().filter_by(table_id=kept.table_id).values(ranked=False)
            )
        db.execute(delete(daily_attempts).filter_by(table_id=other.table_id))
