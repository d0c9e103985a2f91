"""A table with people at it: commands in, and each seat's state out once it is stored."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from tarneeb.club import players
from tarneeb.rules.cards import SEATS, Seat
from tarneeb.server.limits import INSTANT_MOVES, Limits
from tarneeb.server.live.attendance import Attendance
from tarneeb.server.live.caretaker import Caretaker
from tarneeb.server.live.chat import Chat, line_of
from tarneeb.server.live.client import Client
from tarneeb.server.live.errands import Errands
from tarneeb.server.live.seat_requests import SeatRequests
from tarneeb.server.live.spectators import Spectators
from tarneeb.server.live.stored import Decision, StoredTable
from tarneeb.server.thinkers import Thinkers
from tarneeb.server.wire.incoming import Say
from tarneeb.server.wire.outgoing import Problem
from tarneeb.server.wire.sheet import Sheet
from tarneeb.server.wire.states import outside_state, public_state, written, written_for
from tarneeb.store.bus import Bus
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Log
from tarneeb.tables.chores import deadline
from tarneeb.tables.commands import AnyCommand
from tarneeb.tables.decide import decide
from tarneeb.tables.delays import delays
from tarneeb.tables.seat_requests import new_request
from tarneeb.tables.table import Table

logger = logging.getLogger(__name__)
ERASED = Problem("unauthorized", "this player has been erased, or merged into another")


class Services(NamedTuple):
    database: Database
    log: Log
    bus: Bus
    thinkers: Thinkers
    limits: Limits
    spawn: Callable[[Awaitable[None]], asyncio.Task[None]]


class LiveTable:
    def __init__(self, table_id: str, table: Table, services: Services) -> None:
        self.id, self._services = table_id, services
        self.attendance = Attendance(table)
        self.names: dict[str, str] = {}
        self._stored = StoredTable(table_id, table, services.database, services.log, self._moved)
        self._caretaker = Caretaker(self.attendance, services.thinkers, self.commit, services.spawn)
        self._turn = asyncio.Lock()
        self._sheet = Sheet()
        self._spectators = Spectators(self.attendance)
        self._requests = SeatRequests(self.attendance)
        self.chat = Chat(self.attendance.clients)
        self._gone_timer: asyncio.TimerHandle | None = None
        self._errands = Errands(services.spawn)
        self._heard_seq = 0

    @property
    def table(self) -> Table:
        return self._stored.table

    @property
    def idle(self) -> bool:
        return not (self.attendance.clients or self._errands.busy or self._turn.locked())

    async def join(self, client: Client, name: str) -> None:
        if self._services.database.shared:
            await self._catch_up()  # Never show less than another node already has.
        self._spectators.admit(self.table, client)
        self.names[client.player] = name
        if self.attendance.take_stock(self.table):
            self._show(self.attendance.clients)
        else:
            self._show([client])
        self._spectators.greet(client)
        self.chat.greet(self.table, client)
        self._follow_up()
        self.announce()

    def leave(self, client: Client) -> None:
        self.attendance.depart(client)
        self._take_stock()
        self.announce()

    def dismiss(self, player: str, why: Problem) -> None:
        self.chat.forget(player)
        for client in self.attendance.clients:
            if client.player == player:
                client.dismiss(written(why))

    def ask_for_seat(self, player: str, seat: Seat | None) -> None:
        request = None if seat is None else new_request(self.table, player, seat, time.time())
        self.attendance.ask(player, request)
        self._take_stock()
        self.announce()

    def queue(self, player: str, on: bool) -> None:
        self._spectators.queue(self.table, player, on)
        self._take_stock()
        self.announce()

    async def say(self, player: str, say: Say) -> None:
        line = line_of(self.table, player, self.names[player], say)
        await self._services.bus.said(self.id, written(line).decode())
        self.chat.hear(self.table, line)

    async def obey(self, player: str, command: AnyCommand) -> None:
        await self.commit(lambda table: decide(table, player, command, self.attendance.room()))

    async def commit(self, decision: Decision) -> None:
        if wait := self._held_back():
            await asyncio.sleep(wait)
        async with self._turn:
            try:
                await self._stored.commit(decision)
            except StoreError as error:
                logger.error("change not stored", extra={"reason": str(error)})
                self.start_afresh()
                self._errands.add(self._catch_up)
                raise

    def _held_back(self) -> float:
        """At a table with no pauses, nothing else keeps one client from filling the disk."""
        if self.table.pace != "instant" or not self.attendance.clients:
            return 0.0
        return self._services.limits.wait_for(INSTANT_MOVES, self.attendance.clients[0].address)

    def start_afresh(self) -> None:
        self.attendance.start_afresh()
        if deadline(self.table, room := self.attendance.room()) or delays(self.table, room):
            self._show(self.attendance.clients)
        self._follow_up()

    # Keeping up with other nodes.

    def heard_change(self, seq: int) -> None:
        if seq > self.table.seq:
            self._heard_seq = max(self._heard_seq, seq)
            self._errands.add(self._follow_news)

    def announce(self) -> None:
        if self._services.database.shared:
            self._errands.add(self._announce)

    def heard_visitors(self) -> None:
        self._errands.add(self.look_around)

    def missed_news(self) -> None:
        self._errands.add(self._catch_up, self.look_around)

    async def _catch_up(self) -> None:
        async with self._turn:
            await self._stored.catch_up()

    async def _follow_news(self) -> None:
        async with self._turn:  # By now it may have turned out to be this node's own change.
            if self._heard_seq > self.table.seq:
                await self._stored.catch_up()

    async def _announce(self) -> None:
        await self._services.bus.announce(self.id, self.attendance.local)

    async def look_around(self) -> None:
        """Reads who is here through other nodes, and what everyone is called."""
        self.attendance.elsewhere = await self._services.bus.elsewhere(self.id)
        seated = [person.id for _, person in self.table.people()]
        known = {*seated, *self.attendance.local, *self.attendance.elsewhere}
        names = await self._services.database.run(players.names, known)
        for erased in known - names.keys():  # The news of it may have been missed.
            self.dismiss(erased, ERASED)
        renamed = any(names.get(player) != self.names.get(player) for player in seated)
        self.names = {player: self.names[player] for player in self.attendance.local} | names
        if not self._take_stock() and renamed:
            self._show(self.attendance.clients)

    # Telling the clients.

    def _moved(self) -> None:
        if any(person.id not in self.names for _, person in self.table.people()):
            self._errands.add(self.look_around)
        self._show(self.attendance.clients)
        self._follow_up()

    def _take_stock(self) -> bool:
        """True if everyone was sent the state, because a seated person came or went."""
        if came_or_went := self.attendance.take_stock(self.table):
            self._show(self.attendance.clients)
        self._follow_up()
        return came_or_went

    def _show(self, clients: list[Client]) -> None:
        if clients:
            table = self.table
            public = public_state(table, self.attendance.room(), self.names, self._sheet)
            states = written_for([client.player for client in clients], table, public)
            for client, state in zip(clients, states, strict=True):
                client.tell(written(outside_state(public)) if client.is_outside(table) else state)

    def _follow_up(self) -> None:
        table, attendance = self.table, self.attendance
        if attendance.drop_answered_requests(table):
            self.announce()
        self._caretaker.plan(table)
        if self._gone_timer:
            self._gone_timer.cancel()
        anyone_absent = any(person.id not in attendance.here for _, person in table.people())
        if anyone_absent and attendance.clients:
            self._watch_the_absent()
        self._spectators.follow(table, self.names)
        self._requests.follow(table, self.names)
        self.chat.follow(table)

    def _watch_the_absent(self) -> None:
        """Nothing is stored when someone comes to count as gone, but the others must be told."""
        room = self.attendance.room()
        times = [at for seat in SEATS if (at := room.gone_at(self.table, seat)) and at > room.now]
        if times:
            wait = min(times) - time.time() + 0.05
            self._gone_timer = asyncio.get_running_loop().call_later(wait, self._moved)
