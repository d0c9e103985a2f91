"""Socket messages that are about the connection, beside the table's own commands."""

from typing import TypeAlias

from msgspec import Struct

from tarneeb.server.live.phrases import Phrase
from tarneeb.tables.commands import Command, SeatNumber


class Hello(Struct, tag="hello"):
    token: str
    # For our own page. Where watching is off, programs are promised an error instead.
    waits_outside: bool = False
    patches: bool = False  # Also for our own page. Programs are promised whole states.


class Ping(Struct, tag="ping"):
    """Answered with a pong. A page cannot see the socket's own pings."""


class AskSeat(Struct, tag="ask_seat"):
    """That seat's person is me, in another browser. With no seat, the request is withdrawn."""

    seat: SeatNumber | None


class Queue(Struct, tag="queue"):
    """A spectator joins the line for a seat, or leaves it."""

    on: bool


class Say(Struct, tag="say"):
    """A ready phrase or, at a private table, any text."""

    phrase: Phrase | None = None
    text: str | None = None


Incoming: TypeAlias = Hello | Ping | AskSeat | Queue | Say | Command
