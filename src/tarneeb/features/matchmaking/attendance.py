"""How many people are playing, and at what hour most of them usually are."""

import asyncio
import contextlib
import secrets
import time
from collections import Counter

from msgspec import Struct
from sqlalchemy import Connection, delete, select

from tarneeb.features.matchmaking.schema import attendance
from tarneeb.server.core import Server
from tarneeb.store.database import insert
from tarneeb.store.errors import StoreError

_HOUR = 3600
_HOURS_KEPT = 14 * 24
_COUNT_EVERY, _FRESH_SECONDS = 10, 2
# An hour is called busy only if it has had company on this many days.
_LEAST_PEOPLE, _LEAST_DAYS = 2, 3


class Company(Struct):
    playing: int
    busiest: float | None  # A time today within the usually busiest hour.


class Attendance:
    def __init__(self, server: Server) -> None:
        self._server, self._node = server, secrets.token_hex(6)
        self._known, self._stale_at = Company(0, None), 0.0

    async def company(self) -> Company:
        if time.monotonic() >= self._stale_at:
            self._stale_at = time.monotonic() + _FRESH_SECONDS
            self._known = await self._server.database.run(read, self._node, self._here())
        return self._known

    async def keep_counted(self) -> None:
        """Until it is cancelled. An empty server writes nothing."""
        last, most, since = 0, 0, 0.0
        while True:
            await asyncio.sleep(_COUNT_EVERY)
            playing, now = self._here(), time.time()
            if now // _HOUR != since // _HOUR:
                most, since = 0, now
            most = max(most, playing)
            if playing or last:
                with contextlib.suppress(StoreError):
                    await self._server.database.run(write, self._node, now, playing, most)
                    last = playing

    def _here(self) -> int:
        seated = {
            person.id
            for live in self._server.tables.live()
            for _, person in live.table.people()
            if person.id in live.presence.local and not person.program
        }
        return len(seated)


def write(db: Connection, node_id: str, at: float, playing: int, most: int) -> None:
    hour, row = int(at // _HOUR), {"playing": playing, "most": most, "at": at}
    db.execute(delete(attendance).where(attendance.c.hour < hour - _HOURS_KEPT))
    upsert = insert(db, attendance).values(hour=hour, node_id=node_id, **row)
    db.execute(upsert.on_conflict_do_update(index_elements=attendance.primary_key, set_=row))


def read(db: Connection, node_id: str, here: int) -> Company:
    now, rows = time.time(), db.execute(select(attendance).order_by(attendance.c.hour)).all()
    lately = {row.node_id: row.playing for row in rows if row.at > now - 2.5 * _COUNT_EVERY}
    by_hour, people, days = Counter[int](), Counter[int](), Counter[int]()
    for row in rows:
        by_hour[row.hour] += row.most
    for hour, most in by_hour.items():
        people[hour % 24] += most
        days[hour % 24] += most >= _LEAST_PEOPLE
    usual = [hour for hour, _ in people.most_common() if days[hour] >= _LEAST_DAYS]
    busiest = now - now % (24 * _HOUR) + usual[0] * _HOUR if usual else None
    return Company(sum((lately | {node_id: here}).values()), busiest)
