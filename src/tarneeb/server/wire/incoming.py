"""Socket messages that are about the connection, beside the table's own commands."""

from typing import TypeAlias

from msgspec import Struct

from tarneeb.club.talk import Phrase
from tarneeb.tables.commands import Command, SeatNumber


class Hello(Struct, tag="hello"):
    token: str


class Ping(Struct, tag="ping"):
    """Answered with a pong. A page cannot see the socket's own pings."""


class AskSeat(Struct, tag="ask_seat"):
    """A spectator says: that absent person is me, in another browser."""

    seat: SeatNumber


class Queue(Struct, tag="queue"):
    """A spectator joins the line for a seat, or leaves it. Closing the socket leaves it too."""

    on: bool


class Say(Struct, tag="say"):
    """A ready phrase or, at a private table, any text."""

    phrase: Phrase | None = None
    text: str | None = None


Incoming: TypeAlias = Hello | Ping | AskSeat | Queue | Say | Command
