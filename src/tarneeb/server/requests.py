"""Socket messages that are about the connection, beside the table's own commands."""

from typing import TypeAlias

from msgspec import Struct

from tarneeb.tables.commands import Command, SeatNumber


class Hello(Struct, tag="hello"):
    token: str


class Ping(Struct, tag="ping"):
    """Answered with a pong. A page cannot see the socket's own pings."""


class AskSeat(Struct, tag="ask_seat"):
    """A spectator says: that absent person is me, in another browser."""

    seat: SeatNumber


Incoming: TypeAlias = Hello | Ping | AskSeat | Command
