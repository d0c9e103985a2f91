"""Who is at a table, through this node or another, and since when."""

import time

from msgspec.structs import replace

from tarneeb.rules.cards import Seat
from tarneeb.server.live.client import Client
from tarneeb.tables.room import Room, Visitor
from tarneeb.tables.table import Table


class Attendance:
    def __init__(self, table: Table) -> None:
        now = time.time()
        self.clients: list[Client] = []
        self.local: dict[str, Visitor] = {}
        self.here: dict[str, Visitor] = {}
        self.elsewhere: dict[str, Visitor] = {}
        # Nobody is known to have left any earlier than this node first looked.
        self._left = {person.id: now for _, person in table.people()}
        self._awake = now

    def room(self) -> Room:
        return Room(time.time(), self.here, self._left, self._awake)

    @property
    def first_in_line(self) -> bool:
        """The node with the longest-standing visitor does the chores; the others stand by."""
        if not self.elsewhere:
            return True
        return min(self.here, key=lambda player: (self.here[player].since, player)) in self.local

    def arrive(self, client: Client) -> None:
        self.clients.append(client)
        self.local.setdefault(client.player, Visitor(time.time()))

    def depart(self, client: Client) -> None:
        self.clients.remove(client)
        if all(other.player != client.player for other in self.clients):
            del self.local[client.player]

    def ask(self, player: str, seat: Seat) -> None:
        self.local[player] = replace(self.local[player], asks=seat)

    def queue(self, player: str, on: bool) -> None:
        visitor = self.local[player]
        self.local[player] = replace(
            visitor, queued=(visitor.queued or time.time()) if on else None
        )

    def start_afresh(self) -> None:
        """Time lost to an outage counts against nobody."""
        self._awake = now = time.time()
        self.local = {player: replace(was, since=now) for player, was in self.local.items()}

    def take_stock(self, table: Table) -> bool:
        """Brings `here` up to date. True if a seated person came or went."""
        was, self.here = self.here, self.elsewhere | self.local
        seated = {person.id for _, person in table.people()}
        before, after = seated & was.keys(), seated & self.here.keys()
        if after and not before:
            self._awake = min(self.here[player].since for player in after)
        left = self._left | dict.fromkeys(was.keys() - self.here.keys(), time.time())
        self._left = {who: at for who, at in left.items() if who in seated or who == table.host}
        return before != after

    def drop_answered_requests(self, table: Table) -> bool:
        """Forgets the requests of the seated, and for seats whose people are here. True if any."""
        answered = {}
        for who, visitor in self.local.items():
            if visitor.queued is not None and table.seat_of(who) is not None:
                answered[who] = Visitor(visitor.since)
            elif visitor.asks is not None and visitor.asks not in self._absent(table):
                answered[who] = replace(visitor, asks=None)
        self.local |= answered
        self.here |= answered
        return bool(answered)

    def asking(self, table: Table) -> list[tuple[Seat, str]]:
        """Spectators who ask for a seat whose person is absent."""
        absent = self._absent(table)
        return [
            (visitor.asks, player)
            for player, visitor in self.here.items()
            if visitor.asks is not None and visitor.asks in absent and table.seat_of(player) is None
        ]

    def _absent(self, table: Table) -> set[Seat]:
        return {seat for seat, person in table.people() if person.id not in self.here}
