"""Tells each client of the requests for a seat that it made, or may answer."""

from collections.abc import Mapping

from tarneeb.server.live.client import Client
from tarneeb.server.live.outgoing import Asking, MyRequest, encode
from tarneeb.server.live.presence import Presence
from tarneeb.tables.context import TableContext
from tarneeb.tables.seat_requests import Pending, pending, was_refused
from tarneeb.tables.states import ms_until
from tarneeb.tables.table import Table

_NOTHING = Asking([], None)


class SeatRequests:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._told: dict[Client, Asking] = {}

    def follow(self, table: Table, names: Mapping[str, str]) -> None:
        """Call after any change of the table, or of who is at it."""
        presence = self._presence
        if not self._told and not any(visitor.request for visitor in presence.here.values()):
            return
        context = presence.context()
        requests, told, self._told = pending(table, context), self._told, {}
        for client in presence.clients:
            player = client.player
            theirs = [
                (r.seat, r.asker, names.get(r.asker, "")) for r in requests if player in r.judges
            ]
            asking = Asking(theirs, _own_request(table, context, requests, player))
            if asking != told.get(client, _NOTHING):
                client.tell(encode(asking))
            if asking != _NOTHING:
                self._told[client] = asking


def _own_request(
    table: Table, context: TableContext, requests: list[Pending], player: str
) -> MyRequest | None:
    request = context.here[player].request
    if request is None or (seat := table.seat_of(request.owner)) is None:
        return None
    if was_refused(table, player, request):
        return MyRequest(seat, "refused", None)
    for one in requests:
        if one.asker == player:
            ms = None if one.granted_at is None else ms_until(one.granted_at, context)
            if one.judges == [request.owner]:
                return MyRequest(seat, "owner", ms)
            return MyRequest(seat, "players" if one.judges else "nobody", ms)
    return None
