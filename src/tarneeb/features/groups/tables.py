"""A group's own tables: who is at them, and finding me a seat."""

import contextlib
import secrets
import time
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, func, select

from tarneeb.features.groups.membership import Group
from tarneeb.features.groups.schema import group_tables
from tarneeb.server.core import Server
from tarneeb.store import sittings
from tarneeb.store.database import insert
from tarneeb.tables.commands import Leave, Pace, Sit
from tarneeb.tables.deals import Purpose
from tarneeb.tables.opening import open_table
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.seating import free_seats

# Whoever sits down first often leaves the page, to call the others from a chat app.
_EXPECTED_SECONDS = 600
_EVENING_SECONDS = 24 * 3600
_MOST_AT_ONCE = 60


class InUse(NamedTuple):
    number: int
    id: str
    visitors: set[str]


class Seating(NamedTuple):
    table: str
    queue: bool  # A hand is in play, so the seat is mine after it.


def group_of(db: Connection, table_id: str) -> str | None:
    found: str | None = db.scalar(select(group_tables.c.group_id).filter_by(table_id=table_id))
    return found


def _lately_used(db: Connection, group_id: str) -> list[tuple[int, str, float]]:
    t = group_tables.c
    lately = select(t.number, t.table_id, t.used).filter_by(group_id=group_id)
    lately = lately.where(t.used > time.time() - _EVENING_SECONDS).order_by(t.used.desc())
    return sorted(db.execute(lately.limit(_MOST_AT_ONCE)).tuples())


async def in_use(server: Server, group_id: str) -> list[InUse]:
    """The oldest first."""
    found = []
    for number, table_id, used in await server.database.run(_lately_used, group_id):
        visitors = await server.tables.visitors(table_id)
        if (visitors or used > time.time() - _EXPECTED_SECONDS) and not server.bans.covers(
            table_id
        ):
            found.append(InUse(number, table_id, visitors))
    return found


async def sit(server: Server, group: Group, player_id: str, pace: Pace) -> Seating:
    """With the others if they have a seat for me, or else at my paused game, or a new table."""
    run = server.database.run
    while True:
        last = await run(_last_number, group.id)
        lately = await in_use(server, group.id)
        tries = [(each.id, True) for each in lately] + [(each.id, False) for each in lately]
        tries += [(paused, True) for paused in await run(_mine, group.id, player_id)]
        for table_id, only_mine in tries:
            with contextlib.suppress(RefusedError):  # Someone was quicker, or I am not wanted.
                if seating := await _seat_at(server, table_id, player_id, only_mine):
                    await run(note_use, table_id)
                    return seating
        seats = ["me", "open", "open", "open"]
        opened = open_table(player_id, group.rules, seats, pace, None, secrets.token_hex)
        table_id = await server.tables.open(
            replace(opened, purpose=Purpose(home=f"/groups/{group.id}"))
        )
        if await run(_claim, group.id, last + 1, table_id):
            return Seating(table_id, queue=False)
        async with server.tables.use(table_id) as spare:  # Another member opened one just then.
            await spare.handle(player_id, Leave())


async def _seat_at(
    server: Server, table_id: str, player_id: str, only_mine: bool
) -> Seating | None:
    async with server.tables.use(table_id) as live:
        table = live.table
        deserted = not live.presence.context().present(table)
        if table.seat_of(player_id) is not None:
            return None if deserted and table.status == "finished" else Seating(table_id, False)
        if deserted and table.status != "waiting":
            return None
        in_line = [who for who in live.presence.context().line(table) if who != player_id]
        if only_mine or player_id in table.barred or len(free_seats(table)) <= len(in_line):
            return None
        if not (queue := table.game.to_act is not None):
            await live.handle(player_id, Sit())
        return Seating(table_id, queue)


def _mine(db: Connection, group_id: str, player_id: str) -> list[str]:
    """This evening's tables at which the player may still have a seat, the latest first."""
    ours = {table_id for _, table_id, _ in _lately_used(db, group_id)}
    return [each for each in sittings.recent_tables(db, player_id, _MOST_AT_ONCE) if each in ours]


def _last_number(db: Connection, group_id: str) -> int:
    return db.scalar(select(func.max(group_tables.c.number)).filter_by(group_id=group_id)) or 0


def _claim(db: Connection, group_id: str, number: int, table_id: str) -> bool:
    row = {"group_id": group_id, "number": number, "table_id": table_id, "used": time.time()}
    claim = insert(db, group_tables).values(row).on_conflict_do_nothing()
    return bool(db.execute(claim.returning(group_tables.c.number)).all())


def note_use(db: Connection, table_id: str) -> None:
    db.execute(group_tables.update().filter_by(table_id=table_id).values(used=time.time()))
