"""All that a table knows from outside its log: the time, who is here, and random numbers."""

import secrets
from collections.abc import Callable, Mapping
from typing import TypeAlias

from msgspec import Struct

from tarneeb.rules.cards import Seat
from tarneeb.tables.events import Person
from tarneeb.tables.table import Table

RandomHex: TypeAlias = Callable[[int], str]
"""Gives that many random bytes, in hex."""

GONE_AFTER = 30.0
WAIT_FOR = 120.0


class SeatRequest(Struct, frozen=True):
    """A visitor says: that seated person is me, in another browser."""

    owner: str
    at: float


class Visitor(Struct, frozen=True):
    """Someone who is connected to a table, with or without a seat."""

    since: float
    request: SeatRequest | None = None
    queued: float | None = None  # When this spectator joined the line for a seat.


class TableContext(Struct, frozen=True):
    """The world around a table at one moment. Decisions take it, so that they stay pure."""

    now: float
    here: Mapping[str, Visitor]
    left: Mapping[str, float]  # When each absent player was last here, if known.
    awake: float  # When play last resumed. No clock or absence counts from before it.
    rng: RandomHex = secrets.token_hex

    def present(self, table: Table) -> list[Person]:
        """The seated players who are connected. Programs count only at a table with no people."""
        seated = [person for _, person in table.people()]
        return [p for p in [p for p in seated if not p.program] or seated if p.id in self.here]

    def line(self, table: Table) -> list[str]:
        """The spectators who wait for a seat, first come first."""
        queued = sorted((v.queued, who) for who, v in self.here.items() if v.queued is not None)
        return [who for _, who in queued if table.seat_of(who) is None and who not in table.barred]

    def absent_since(self, player: str) -> float | None:
        return None if player in self.here else max(self.left.get(player, 0.0), self.awake)

    def is_gone(self, player: str) -> bool:
        return (since := self.absent_since(player)) is not None and self.now >= since + GONE_AFTER

    def gone_at(self, table: Table, seat: Seat) -> float | None:
        """When the others are to choose between waiting for this seat and letting a bot play."""
        person = table.seats[seat]
        if not isinstance(person, Person) or person.minded or table.clock:
            return None
        if (since := self.absent_since(person.id)) is None or table.status != "playing":
            return None
        return max(since + GONE_AFTER, table.waited[seat] + WAIT_FOR)
