"""Those at a table without a seat: who may stay, who waits for one, and who asks for theirs."""

from collections.abc import Mapping

from tarneeb.rules.cards import Seat
from tarneeb.server.live.attendance import Attendance
from tarneeb.server.live.client import Client
from tarneeb.server.wire.outgoing import Asking, Gallery, Problem
from tarneeb.server.wire.states import written
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.seating import absent_owner, may_stay
from tarneeb.tables.table import Table

_NO_WATCHING = Problem("no_watching", "the host has turned watching off")
_NAMED = 20


class Spectators:
    def __init__(self, attendance: Attendance) -> None:
        self._attendance = attendance
        self._watchers: list[str] = []  # Their names.
        self._line: list[tuple[str, str]] = []  # Ids and names.
        self._asking = Asking([])

    def admit(self, table: Table, client: Client) -> None:
        """With watching off, a newcomer can only be here for a seat, so they join the line."""
        if not may_stay(table, client.player, queued=True):
            raise RefusedError(_NO_WATCHING.code, _NO_WATCHING.message)
        self._attendance.arrive(client)
        if not may_stay(table, client.player, queued=False):
            self._attendance.queue(client.player, on=True)

    def greet(self, table: Table, client: Client) -> None:
        if self._watchers:
            client.tell(self._gallery_for(client.player))
        if self._asking.seats and table.seat_of(client.player) is not None:
            client.tell(written(self._asking))

    def queue(self, table: Table, player: str, on: bool) -> None:
        if on and player in table.barred:
            raise RefusedError("forbidden", "the host has removed you from this table")
        self._attendance.queue(player, on)

    def ask_for_seat(self, table: Table, player: str, seat: Seat) -> None:
        absent_owner(table, player, seat, self._attendance.room())
        self._attendance.ask(player, seat)

    def follow(self, table: Table, names: Mapping[str, str]) -> None:
        """Call after any change of the table, or of who is at it."""
        attendance = self._attendance
        unseated = attendance.here.keys() - {person.id for _, person in table.people()}
        if not unseated and not self._watchers:
            return
        watchers = sorted(names.get(who, "") for who in unseated)
        line = [(who, names.get(who, "")) for who in attendance.room().line(table)]
        if (watchers, line) != (self._watchers, self._line):
            self._watchers, self._line = watchers, line
            for client in attendance.clients:
                client.tell(self._gallery_for(client.player))
        asking = Asking([(seat, by, names.get(by, "")) for seat, by in attendance.asking(table)])
        for client in attendance.clients:
            queued = attendance.local[client.player].queued is not None
            if not may_stay(table, client.player, queued):
                client.dismiss(written(_NO_WATCHING))
            elif asking != self._asking and table.seat_of(client.player) is not None:
                client.tell(written(asking))
        self._asking = asking

    def _gallery_for(self, player: str) -> bytes:
        place = next((at for at, (who, _) in enumerate(self._line, 1) if who == player), None)
        queue = [name for _, name in self._line[:_NAMED]]
        return written(Gallery(len(self._watchers), self._watchers[:_NAMED], queue, place))
