"""Who is at a table, through this node or another, and since when."""

import time

from msgspec.structs import replace

from tarneeb.server.live.client import Client
from tarneeb.tables.context import SeatRequest, TableContext, Visitor
from tarneeb.tables.seat_requests import asked_seat
from tarneeb.tables.table import Table

# A reload or a change of network keeps a visitor's place in line, and their request for a seat.
_PLACE_KEPT_FOR = 60.0


class Presence:
    """`local` holds this node's visitors, `elsewhere` the other nodes', and `here` both."""

    def __init__(self, table: Table) -> None:
        now = time.time()
        self.clients: list[Client] = []
        self.local: dict[str, Visitor] = {}
        self.here: dict[str, Visitor] = {}
        self.elsewhere: dict[str, Visitor] = {}
        # Nobody is known to have left any earlier than this node first looked.
        self._left = {person.id: now for _, person in table.people()}
        self._awake = now
        self._places: dict[str, tuple[float, Visitor]] = {}  # When each left, and as what.

    def context(self) -> TableContext:
        return TableContext(time.time(), self.here, self._left, self._awake)

    @property
    def leads(self) -> bool:
        """Whether this node has the longest-standing visitor, and so does the due actions first."""
        if not self.elsewhere:
            return True
        return min(self.here, key=lambda player: (self.here[player].since, player)) in self.local

    def arrive(self, client: Client) -> None:
        self.clients.append(client)
        player, now = client.player, time.time()
        if player not in self.local:
            left, was = self._places.pop(player, (0.0, None))
            known = self.elsewhere.get(player) or (was if now < left + _PLACE_KEPT_FOR else None)
            self.local[player] = replace(known, since=now) if known else Visitor(now)

    def depart(self, client: Client) -> None:
        self.clients.remove(client)
        if all(other.player != client.player for other in self.clients):
            del self.local[client.player]

    def ask(self, player: str, request: SeatRequest | None) -> None:
        self.local[player] = replace(self.local[player], request=request)

    def queue(self, player: str, on: bool) -> None:
        visitor = self.local[player]
        self.local[player] = replace(
            visitor, queued=(visitor.queued or time.time()) if on else None
        )

    def restart_clocks(self) -> None:
        """Time lost to an outage counts against nobody."""
        self._awake = now = time.time()
        self.local = {player: replace(was, since=now) for player, was in self.local.items()}

    def update(self, table: Table) -> bool:
        """Brings `here` up to date. True if a seated person came or went."""
        was, self.here = self.here, self.elsewhere | self.local
        seated = {person.id for _, person in table.people()}
        before, after = seated & was.keys(), seated & self.here.keys()
        if after and not before:
            self._awake = min(self.here[player].since for player in after)
        now, departed = time.time(), was.keys() - self.here.keys()
        self._places = {
            who: kept
            for who, kept in self._places.items()
            if who not in self.here and now < kept[0] + _PLACE_KEPT_FOR
        } | {who: (now, was[who]) for who in departed if was[who].queued or was[who].request}
        left = self._left | dict.fromkeys(departed, now)
        self._left = {who: at for who, at in left.items() if who in seated or who == table.host}
        return before != after

    def drop_answered_requests(self, table: Table) -> bool:
        """Takes the seated out of the line, and drops requests that mean nothing. True if any."""
        answered = {}
        for who, visitor in self.local.items():
            if visitor.queued is not None and table.seat_of(who) is not None:
                answered[who] = Visitor(visitor.since)
            elif visitor.request and asked_seat(table, who, visitor.request) is None:
                answered[who] = replace(visitor, request=None)
        self.local |= answered
        self.here |= answered
        return bool(answered)
