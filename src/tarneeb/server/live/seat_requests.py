"""Tells each client of the requests for a seat that it made, or may answer."""

from collections.abc import Mapping

from tarneeb.server.live.attendance import Attendance
from tarneeb.server.live.client import Client
from tarneeb.server.wire.outgoing import Asking, MyRequest
from tarneeb.server.wire.states import ms_until, written
from tarneeb.tables.room import Room
from tarneeb.tables.seat_requests import Pending, pending, was_refused
from tarneeb.tables.table import Table

_NOTHING = Asking([], None)


class SeatRequests:
    def __init__(self, attendance: Attendance) -> None:
        self._attendance = attendance
        self._told: dict[Client, Asking] = {}

    def follow(self, table: Table, names: Mapping[str, str]) -> None:
        """Call after any change of the table, or of who is at it."""
        attendance = self._attendance
        if not self._told and not any(visitor.request for visitor in attendance.here.values()):
            return
        room = attendance.room()
        requests, told, self._told = pending(table, room), self._told, {}
        for client in attendance.clients:
            player = client.player
            theirs = [
                (r.seat, r.asker, names.get(r.asker, "")) for r in requests if player in r.judges
            ]
            asking = Asking(theirs, _own_request(table, room, requests, player))
            if asking != told.get(client, _NOTHING):
                client.tell(written(asking))
            if asking != _NOTHING:
                self._told[client] = asking


def _own_request(
    table: Table, room: Room, requests: list[Pending], player: str
) -> MyRequest | None:
    request = room.here[player].request
    if request is None or (seat := table.seat_of(request.owner)) is None:
        return None
    if was_refused(table, player, request):
        return MyRequest(seat, "refused", None)
    for one in requests:
        if one.asker == player:
            ms = None if one.granted_at is None else ms_until(one.granted_at, room)
            if one.judges == [request.owner]:
                return MyRequest(seat, "owner", ms)
            return MyRequest(seat, "players" if one.judges else "nobody", ms)
    return None
