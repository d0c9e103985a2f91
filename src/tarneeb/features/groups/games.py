"""A group's finished games: from its tables, and from the score pads that are tied to it."""

import json
from collections import Counter

from sqlalchemy import Connection, delete, select

from tarneeb.features.groups import membership, tables
from tarneeb.features.groups.schema import group_games, group_pads
from tarneeb.features.groups.tally import BOT, NAMED, Who
from tarneeb.features.scorepad import pads
from tarneeb.features.scorepad.schema import pads as pad_rows
from tarneeb.features.scorepad.view import PadView, view_of
from tarneeb.rules.cards import SEATS, Seat
from tarneeb.server.core import Server
from tarneeb.server.game_events import GameEvent
from tarneeb.server.workers.threads import run_in_thread
from tarneeb.store.database import Database, insert
from tarneeb.tables.events import Person
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table


async def on_game_event(database: Database, event: GameEvent) -> None:
    await database.run(_note_event, event)


def _note_event(db: Connection, event: GameEvent) -> None:
    table = event.table
    if not (group_id := tables.group_of(db, event.table_id)):
        return
    if event.kind == "seated" and len(table.game.hands) == 1:
        membership.change(db, group_id, rules=json.dumps(table.rules.to_json()))
        tables.note_use(db, event.table_id)
    elif table.winner is not None:
        row = insert(db, group_games).values(
            id=table.game_id,
            group_id=group_id,
            at=event.at,
            preset=table.rules.preset,
            lineup=json.dumps([_who_played(table, seat) for seat in SEATS]),
            scores=json.dumps(table.game.scores),
            winner=table.winner,
        )
        db.execute(row.on_conflict_do_nothing())


def _who_played(table: Table, seat: Seat) -> Who:
    """Whoever held the seat for most hands, so that leaving a lost game escapes nothing."""
    holders = (hand[seat] for hand in reversed(table.holders) if hand[seat])
    held = Counter(one.id if isinstance(one, Person) else BOT for one in holders)
    return held.most_common(1)[0][0] if held else BOT


def tie(db: Connection, group_id: str, pad_id: str) -> None:
    """A pad belongs to one group at most."""
    row = {"group_id": group_id, "people": "{}", "version": 0}
    upsert = insert(db, group_pads).values(pad_id=pad_id, **row)
    db.execute(
        delete(group_games).filter_by(pad_id=pad_id).where(group_games.c.group_id != group_id)
    )
    db.execute(upsert.on_conflict_do_update(index_elements=["pad_id"], set_=row))


def untie(db: Connection, group_id: str, pad_id: str) -> None:
    for rows in (group_games, group_pads):
        db.execute(delete(rows).filter_by(group_id=group_id, pad_id=pad_id))


def forget_name(db: Connection, player_id: str) -> None:
    """Of an erased player. What other people wrote on their own pads stays there."""
    naming = select(group_pads.c.pad_id, group_pads.c.people)
    for pad_id, text in db.execute(naming.where(group_pads.c.people.contains(player_id))).all():
        people = {name: who for name, who in json.loads(text).items() if who != player_id}
        db.execute(group_pads.update().filter_by(pad_id=pad_id).values(people=json.dumps(people)))


def pads_of(db: Connection, group_id: str) -> list[str]:
    return list(db.scalars(select(group_pads.c.pad_id).filter_by(group_id=group_id)))


async def count_pads(server: Server, group_id: str) -> None:
    """Brings the games up to date with every pad that has been corrected, added to or deleted."""
    run = server.database.run
    for pad_id in await run(_changed_pads, group_id):
        try:
            view = await run_in_thread(view_of, await run(pads.read, pad_id))
        except RefusedError:
            await run(untie, group_id, pad_id)
        else:
            await run(_count_pad, group_id, view)


def _changed_pads(db: Connection, group_id: str) -> list[str]:
    tied = select(group_pads.c.pad_id).filter_by(group_id=group_id)
    tied = tied.outerjoin(pad_rows, pad_rows.c.id == group_pads.c.pad_id)
    return list(db.scalars(tied.where(pad_rows.c.version.is_distinct_from(group_pads.c.version))))


def _count_pad(db: Connection, group_id: str, view: PadView) -> None:
    tied = select(group_pads.c.people).filter_by(pad_id=view.id, group_id=group_id)
    if (kept := db.scalar(tied)) is None:
        return
    people: dict[str, str] = json.loads(kept)
    # A name is matched once, so that it stays that member's when they rename themselves.
    everyone = membership.members_of(db, group_id)
    for name in {name for game in view.games for name in game.names if name} - people.keys():
        same = [member.id for member in everyone if member.name.casefold() == name.casefold()]
        people |= {name: same[0]} if len(same) == 1 else {}
    won = {f"{view.id} {game.id}": game for game in view.games if game.winner is not None}
    db.execute(delete(group_games).filter_by(pad_id=view.id).where(group_games.c.id.not_in(won)))
    for game_id, game in won.items():
        row = {
            "preset": game.rules["preset"],
            "lineup": json.dumps([people.get(name, NAMED + name) for name in game.names]),
            "scores": json.dumps(game.totals),
            "winner": game.winner,
        }
        first = {"id": game_id, "group_id": group_id, "pad_id": view.id, "at": view.changed}
        upsert = insert(db, group_games).values(first | row)
        db.execute(upsert.on_conflict_do_update(index_elements=["id"], set_=row))
    counted = group_pads.update().filter_by(pad_id=view.id)
    db.execute(counted.values(people=json.dumps(people), version=view.version))
