"""A table with people at it: commands in, and each seat's state out once it is stored."""

import asyncio
import time
from collections.abc import Sequence
from typing import NamedTuple

from tarneeb.rules.cards import SEATS, Seat
from tarneeb.server.game_events import GameEvents
from tarneeb.server.limits import INSTANT_MOVES, Limits
from tarneeb.server.live.chat import Chat, line_of
from tarneeb.server.live.client import Client
from tarneeb.server.live.incoming import Say
from tarneeb.server.live.outgoing import encode
from tarneeb.server.live.pauses import Pauses
from tarneeb.server.live.presence import Presence
from tarneeb.server.live.retry_queue import RetryQueue
from tarneeb.server.live.scheduler import Scheduler
from tarneeb.server.live.seat_requests import SeatRequests
from tarneeb.server.live.showing import Showing
from tarneeb.server.live.spectators import Spectators
from tarneeb.server.live.stored import Decision, StoredTable
from tarneeb.server.people import Directory, Ratings
from tarneeb.server.problems import Problem
from tarneeb.server.tasks import Spawn
from tarneeb.server.workers.pool import WorkerPool
from tarneeb.server.workers.repeatable import RepeatableBot
from tarneeb.store.bus import Bus
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Log
from tarneeb.tables.commands import AnyCommand
from tarneeb.tables.decide import decide
from tarneeb.tables.delays import delays
from tarneeb.tables.due import deadline
from tarneeb.tables.events import Acted, Event
from tarneeb.tables.seat_requests import new_request
from tarneeb.tables.table import Table

ERASED = Problem("unauthorized", "this player has been erased, or merged into another")
SIGNED_OUT = Problem("unauthorized", "this device has been signed out")


class Services(NamedTuple):
    """The parts of the server that a live table uses."""

    database: Database
    log: Log
    bus: Bus
    game_events: GameEvents
    players: Directory
    ratings: Ratings
    workers: WorkerPool
    repeatable_bot: RepeatableBot
    limits: Limits
    pauses: Pauses
    spawn: Spawn


class LiveTable:
    """A stored table with its clients, its chat and its timers."""

    def __init__(self, table_id: str, table: Table, services: Services) -> None:
        self.id, self._services = table_id, services
        self.presence = Presence(table)
        self.names: dict[str, str] = {}
        self.ratings: dict[str, int] = {}
        self._ratings_for: object = None
        self._stored = StoredTable(
            table_id, table, services.database, services.log, services.game_events, self._on_change
        )
        self._scheduler = Scheduler(
            self.presence, services.workers, services.repeatable_bot, self.commit, services.spawn
        )
        self._lock = asyncio.Lock()
        self._showing = Showing()
        self._spectators = Spectators(self.presence)
        self._requests = SeatRequests(self.presence)
        self.chat = Chat(self.presence.clients)
        self._gone_timer: asyncio.TimerHandle | None = None
        self._retries = RetryQueue(services.spawn)
        self._known_seq = 0

    @property
    def table(self) -> Table:
        return self._stored.table

    @property
    def idle(self) -> bool:
        return not (self.presence.clients or self._retries.busy or self._lock.locked())

    async def join(self, client: Client, name: str) -> None:
        if self._services.database.shared:
            await self._catch_up()  # Never show less than another node already has.
        self._spectators.admit(self.table, client)
        self.names[client.player] = name
        if self.presence.update(self.table):
            self._show(self.presence.clients)
        else:
            self._show([client])
        self._spectators.greet(client)
        self.chat.greet(self.table, client)
        self._follow_up()
        self.publish_presence()

    def leave(self, client: Client) -> None:
        self.presence.depart(client)
        self._update_presence()
        self.publish_presence()

    def dismiss(self, player: str, why: Problem) -> None:
        self.chat.forget(player)
        for client in self.presence.clients:
            if client.player == player:
                client.dismiss(encode(why))

    def ask_for_seat(self, player: str, seat: Seat | None) -> None:
        request = None if seat is None else new_request(self.table, player, seat, time.time())
        self.presence.ask(player, request)
        self._update_presence()
        self.publish_presence()

    def queue(self, player: str, on: bool) -> None:
        self._spectators.queue(self.table, player, on)
        self._update_presence()
        self.publish_presence()

    async def say(self, player: str, say: Say) -> None:
        line = line_of(self.table, player, self.names[player], say)
        await self._services.bus.publish_chat(self.id, encode(line).decode())
        self.chat.hear(self.table, line)

    async def handle(self, player: str, command: AnyCommand) -> None:
        await self.commit(lambda table: decide(table, player, command, self.presence.context()))

    async def commit(self, decision: Decision) -> None:
        if wait := self._throttle_seconds():
            await asyncio.sleep(wait)
        async with self._lock:
            self._services.pauses.check()
            try:
                await self._stored.commit(decision)
            except StoreError:
                self.restart_clocks()
                self._retries.add(self._catch_up)
                raise

    def _throttle_seconds(self) -> float:
        """At a table with no pauses, nothing else keeps one client from filling the disk."""
        if self.table.pace != "instant" or not self.presence.clients:
            return 0.0
        return self._services.limits.wait_for(INSTANT_MOVES, self.presence.clients[0].address)

    def restart_clocks(self) -> None:
        """Starts every clock afresh, so that an outage counts against nobody."""
        self.presence.restart_clocks()
        if deadline(self.table, context := self.presence.context()) or delays(self.table, context):
            self._show(self.presence.clients)
        self._follow_up()

    # Keeping up with other nodes.

    def catch_up_to(self, seq: int) -> None:
        if seq > self.table.seq:
            self._known_seq = max(self._known_seq, seq)
            self._retries.add(self._catch_up_if_behind)

    def publish_presence(self) -> None:
        if self._services.database.shared:
            self._retries.add(self._publish_presence)

    def refresh_presence_soon(self) -> None:
        self._retries.add(self.refresh_presence)

    def resync(self) -> None:
        """Reads the log and the presence again, after notices may have been lost."""
        self._retries.add(self._catch_up, self.refresh_presence, self._check_tokens)

    def check_tokens_soon(self) -> None:
        self._retries.add(self._check_tokens)

    async def _check_tokens(self) -> None:
        if tokens := {client.token for client in self.presence.clients}:
            ended = tokens - await self._services.players.valid(tokens)
            for client in self.presence.clients:
                if client.token in ended:
                    client.dismiss(encode(SIGNED_OUT))

    async def _catch_up(self) -> None:
        async with self._lock:
            await self._stored.catch_up()

    async def _catch_up_if_behind(self) -> None:
        async with self._lock:  # By now it may have turned out to be this node's own change.
            if self._known_seq > self.table.seq:
                await self._stored.catch_up()

    async def _publish_presence(self) -> None:
        await self._services.bus.publish_visitors(self.id, self.presence.local)

    async def refresh_presence(self) -> None:
        """Reads who is here through other nodes, and what everyone is called."""
        self.presence.elsewhere = await self._services.bus.visitors_elsewhere(self.id)
        seated = [person.id for _, person in self.table.people()]
        known = {*seated, *self.presence.local, *self.presence.elsewhere}
        names = await self._services.players.names(known)
        for erased in known - names.keys():  # The notice of it may have been lost.
            self.dismiss(erased, ERASED)
        renamed = any(names.get(player) != self.names.get(player) for player in seated)
        self.names = {player: self.names[player] for player in self.presence.local} | names
        if not self._update_presence() and renamed:
            self._show(self.presence.clients)

    async def _refresh_ratings(self) -> None:
        table = self.table
        seated = [person.id for _, person in table.people() if table.public]
        ratings = await self._services.ratings.of(seated, table.rules.preset)
        if ratings != self.ratings:
            self.ratings = ratings
            self._show(self.presence.clients)

    # Telling the clients.

    def _on_change(self, events: Sequence[Event] = ()) -> None:
        table, presence = self.table, self.presence
        one_action = len(events) == 1 and isinstance(events[0], Acted)
        if one_action and self._showing.show_card(presence.clients, table, presence.context()):
            self._scheduler.plan(table)  # A card changes nothing else that is followed.
            return
        if any(person.id not in self.names for _, person in self.table.people()):
            self._retries.add(self.refresh_presence)
        self._show(self.presence.clients)
        self._follow_up()

    def _update_presence(self) -> bool:
        """True if everyone was sent the state, because a seated person came or went."""
        if came_or_went := self.presence.update(self.table):
            self._show(self.presence.clients)
        self._follow_up()
        return came_or_went

    def _show(self, clients: list[Client]) -> None:
        if clients:
            context = self.presence.context()
            self._showing.show(clients, self.table, context, self.names, self.ratings)

    def _follow_up(self) -> None:
        table, presence = self.table, self.presence
        if presence.drop_answered_requests(table):
            self.publish_presence()
        self._scheduler.plan(table)
        rated = table.public and (table.game_id, table.rules, [p.id for _, p in table.people()])
        if (rated or None) != self._ratings_for:
            self._ratings_for = rated or None
            self._retries.add(self._refresh_ratings)
        if self._gone_timer:
            self._gone_timer.cancel()
        anyone_absent = any(person.id not in presence.here for _, person in table.people())
        if anyone_absent and presence.clients:
            self._time_absences()
        self._spectators.follow(table, self.names)
        self._requests.follow(table, self.names)
        self.chat.follow(table)

    def _time_absences(self) -> None:
        """Nothing is stored when someone comes to count as gone, but the others must be told."""
        context = self.presence.context()
        times = [
            at for seat in SEATS if (at := context.gone_at(self.table, seat)) and at > context.now
        ]
        if times:
            wait = min(times) - time.time() + 0.05
            self._gone_timer = asyncio.get_running_loop().call_later(wait, self._on_change)
