"""Tells features when someone sits down to a game and when a game finishes.

Each event is delivered at least once, across crashes and nodes, so a subscriber must have the same
effect however often it is called. Events may come late, and out of order.
"""

import asyncio
import contextlib
import logging
import math
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from tarneeb.server import metrics
from tarneeb.store import outbox
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Log, table_after
from tarneeb.store.outbox import Place
from tarneeb.tables.events import Acted, Change, Merged, Opened, Seated
from tarneeb.tables.table import Table

Kind: TypeAlias = Literal["seated", "finished"]

# A row this old belongs to a node that has failed or died, so any node delivers it.
RETRY_SECONDS = 5.0
_REMOVE_AT_ONCE = 200
_LONGEST_PAUSE = 3600.0
_SEATING = (Seated, Opened, Merged)

logger = logging.getLogger(__name__)


class GameEvent(NamedTuple):
    """`table` is as the change left it, and always has a `game_id`."""

    kind: Kind
    table_id: str
    table: Table
    at: float


Subscriber: TypeAlias = Callable[[GameEvent], Awaitable[None]]


def event_of(table_id: str, change: Change, table: Table) -> GameEvent | None:
    """The event that a change amounts to, if any. `table` is the table after it."""
    if table.game_id is None:
        return None
    if table.game.to_act is None and table.status == "finished":
        last_card = any(isinstance(event, Acted) for event in change.events)
        return GameEvent("finished", table_id, table, change.at) if last_card else None
    return GameEvent("seated", table_id, table, change.at) if changes_seats(change) else None


def changes_seats(change: Change) -> bool:
    return any(isinstance(event, _SEATING) for event in change.events)


class GameEvents:
    """Delivers the outbox's events to the subscribers."""

    def __init__(self, database: Database, log: Log) -> None:
        self._database, self._log = database, log
        self._subscribers: list[Subscriber] = []
        self._fresh: dict[Place, GameEvent] = {}  # This node's own, which need no replay.
        self._failed: dict[Place, tuple[float, float]] = {}  # When to try again, and the pause.
        self._wake = asyncio.Event()
        self._delivering = asyncio.Lock()

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    async def expect(self, event: GameEvent) -> None:
        """Must finish before the event's change is appended to the log."""
        place = Place(event.table_id, event.table.seq)
        await self._database.run_for_move(outbox.add, place, event.at)

    def stored(self, event: GameEvent) -> None:
        """Has an event delivered at once, now that its change is in the log."""
        self._fresh[Place(event.table_id, event.table.seq)] = event
        self._wake.set()

    async def flush(self) -> None:
        """Delivers all that is waiting on any node, for a reader who must not see less."""
        await self._deliver(await self._database.run(outbox.ready, math.inf))

    async def run(self) -> None:
        """Delivers events until it is cancelled."""
        retry_at = 0.0
        while True:
            self._wake.clear()
            with contextlib.suppress(StoreError):  # The rows stay, and are tried again.
                await self._deliver(list(self._fresh))
                if (now := time.time()) >= retry_at:
                    retry_at = now + RETRY_SECONDS
                    old = await self._database.run(outbox.ready, now - RETRY_SECONDS)
                    self._failed = {at: self._failed[at] for at in self._failed.keys() & old}
                    await self._deliver(old)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(RETRY_SECONDS):
                    await self._wake.wait()

    async def _deliver(self, places: list[Place]) -> None:
        for start in range(0, len(places), _REMOVE_AT_ONCE):
            async with self._delivering:
                some = places[start : start + _REMOVE_AT_ONCE]
                if done := [place for place in some if await self._deliver_one(place)]:
                    await self._database.run(outbox.remove, done)

    async def _deliver_one(self, place: Place) -> bool:
        """False if the event must be kept. One that keeps failing is tried less and less often."""
        retry_at, pause = self._failed.get(place, (0.0, 0.0))
        if time.time() < retry_at:
            return False
        failures: list[Exception] = []
        with _noting(failures):
            if event := self._fresh.pop(place, None) or await self._read(place):
                for subscriber in self._subscribers:
                    with _noting(failures):
                        await subscriber(event)
        if failures:
            longer = min(2 * pause or RETRY_SECONDS, _LONGEST_PAUSE)
            self._failed[place] = time.time() + pause, longer
        return not failures

    async def _read(self, place: Place) -> GameEvent | None:
        """None if another node's change took that place in the log, and was no event."""
        entries = await self._log.game_up_to(*place)
        table = await table_after(entries)
        return event_of(place.table_id, entries[-1][1], table) if table else None


@contextlib.contextmanager
def _noting(failures: list[Exception]) -> Iterator[None]:
    """One event's failure must hold up neither the other subscribers nor the other events."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, StoreError):  # The store has logged its own.
            logger.exception("game event not delivered")
        metrics.EVENTS_FAILED.inc()
        failures.append(error)
