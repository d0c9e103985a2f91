"""A table's chat. It is relayed and never stored: a node keeps the last lines that it heard."""

import secrets

from msgspec.structs import replace

from tarneeb.server.live.client import Client
from tarneeb.server.live.incoming import Say
from tarneeb.server.live.outgoing import Said, encode
from tarneeb.server.names import Length, clean_text
from tarneeb.tables.admission import may_watch
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

_LINES_KEPT = 30
_LINE = Length(140, 2000)


def line_of(table: Table, player: str, name: str, say: Say) -> Said:
    if (say.phrase is None) == (say.text is None):
        raise RefusedError("malformed", "say takes a phrase or a text")
    if player in table.barred:
        raise RefusedError("forbidden", "the host has removed you from this table")
    if not (table.public or may_watch(table, player)):
        raise RefusedError("forbidden", "the host has turned watching off")
    if say.text is not None and table.public:
        raise RefusedError("forbidden", "a public table has ready phrases only")
    text = None if say.text is None else checked_text(say.text)
    seat = table.seat_of(player)
    return Said(secrets.token_hex(6), player, name, seat, say.phrase, text, old=False)


def checked_text(text: str) -> str:
    text = clean_text(text)
    if not text:
        raise RefusedError("malformed", "there is nothing in that to say")
    if not _LINE.holds(text):
        limit = f"{_LINE.characters} characters and {_LINE.size} bytes"
        raise RefusedError("too_large", f"a line of chat has at most {limit}")
    return text


class Chat:
    """Relays lines to the clients. Spectators' lines reach the players only between hands."""

    def __init__(self, clients: list[Client]) -> None:
        self._clients = clients
        self._lines: list[Said] = []
        self._held: list[Said] = []  # Spectators' lines, until the hand is over.

    def hear(self, table: Table, line: Said) -> None:
        self._lines = [*self._lines, line][-_LINES_KEPT:]
        held = line.seat is None and table.game.to_act is not None
        if held:
            self._held = [*self._held, line][-_LINES_KEPT:]
        text = encode(line)
        for client in self._clients:
            withheld = held and table.seat_of(client.player) is not None
            if not withheld and not client.is_outside(table):
                client.tell(text)

    def follow(self, table: Table) -> None:
        if self._held and table.game.to_act is None:
            lines, self._held = self._held, []
            for client in self._clients:
                if table.seat_of(client.player) is not None:
                    for line in lines:
                        client.tell(encode(line))

    def greet(self, table: Table, client: Client) -> None:
        if client.is_outside(table):
            return
        withheld = () if table.seat_of(client.player) is None else self._held
        for line in self._lines:
            # What friends wrote before they made the table public is not for strangers.
            if line not in withheld and not (table.public and line.text):
                client.tell(encode(replace(line, old=True)))

    def forget(self, player: str) -> None:
        self._lines = [line for line in self._lines if line.by != player]
        self._held = [line for line in self._held if line.by != player]
