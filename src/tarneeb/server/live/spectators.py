"""Those at a table without a seat: who may stay, and who waits in line for one."""

from collections.abc import Mapping

from tarneeb.server.live.client import Client
from tarneeb.server.live.outgoing import Gallery, encode
from tarneeb.server.live.presence import Presence
from tarneeb.server.problems import Problem
from tarneeb.tables.admission import may_wait_inside, may_watch
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

_NO_WATCHING = Problem("no_watching", "the host has turned watching off")
_NAMED = 20


class Spectators:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._watchers: list[str] = []  # Their names.
        self._line: list[tuple[str, str]] = []  # Ids and names.

    def admit(self, table: Table, client: Client) -> None:
        """A newcomer who may not watch can only be here for a seat, so they join the line."""
        if not _may_stay(table, client, queued=True):
            raise RefusedError(_NO_WATCHING.code, _NO_WATCHING.message)
        self._presence.arrive(client)
        if not _may_stay(table, client, queued=False):
            self._presence.queue(client.player, on=True)

    def greet(self, client: Client) -> None:
        if self._watchers or self._line:
            client.tell(self._gallery_for(client.player))

    def queue(self, table: Table, player: str, on: bool) -> None:
        if on and player in table.barred:
            raise RefusedError("forbidden", "the host has removed you from this table")
        self._presence.queue(player, on)

    def follow(self, table: Table, names: Mapping[str, str]) -> None:
        """Call after any change of the table, or of who is at it."""
        presence = self._presence
        unseated = presence.here.keys() - {person.id for _, person in table.people()}
        if not (unseated or self._watchers or self._line):
            return
        watchers = sorted(
            names.get(who, "") for who in unseated if table.public or may_watch(table, who)
        )
        line = [(who, names.get(who, "")) for who in presence.context().line(table)]
        if (watchers, line) != (self._watchers, self._line):
            self._watchers, self._line = watchers, line
            for client in presence.clients:
                client.tell(self._gallery_for(client.player))
        for client in presence.clients:
            if not _may_stay(table, client, presence.local[client.player].queued is not None):
                client.dismiss(encode(_NO_WATCHING))

    def _gallery_for(self, player: str) -> bytes:
        place = next((at for at, (who, _) in enumerate(self._line, 1) if who == player), None)
        queue = [name for _, name in self._line[:_NAMED]]
        return encode(Gallery(len(self._watchers), self._watchers[:_NAMED], queue, place))


def _may_stay(table: Table, client: Client, queued: bool) -> bool:
    if may_watch(table, client.player) or client.is_outside(table):
        return True
    return queued and may_wait_inside(table, client.player)
