"""What the socket sends beside the table's state, and how messages become bytes."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct, json

from tarneeb.rules.cards import Seat
from tarneeb.server.live.phrases import Phrase
from tarneeb.server.problems import Problem
from tarneeb.tables.messages import State


class Welcome(Struct, tag="welcome"):
    """Comes just after the first state. A page from another `build` reloads itself."""

    build: str


class Pong(Struct, tag="pong"):
    """The answer to a ping."""


class MyRequest(Struct):
    """How your own request for a seat stands."""

    seat: Seat
    stage: Literal["owner", "players", "nobody", "refused"]  # Who is being asked, until a refusal.
    ms: int | None  # Until it is granted without an answer.


class Asking(Struct, tag="asking"):
    """The requests for a seat back that concern you; sent whenever they change."""

    seats: list[tuple[Seat, str, str]]  # Yours to answer: the seat, the asker's id and name.
    mine: MyRequest | None


class Gallery(Struct, tag="gallery"):
    """Who watches; sent whenever it changes, and on joining if anyone does."""

    watchers: int
    names: list[str]  # Of the first twenty.
    queue: list[str]  # The names of the first twenty in line for a seat.
    place: int | None  # Yours, from 1.


class Said(Struct, tag="said"):
    """One of `phrase` and `text` is set. A line may come twice, under the same `id`."""

    id: str
    by: str
    name: str
    seat: Seat | None  # None for a spectator.
    phrase: Phrase | None
    text: str | None
    old: bool  # It was said before you joined.


Outgoing = State | Welcome | Pong | Asking | Gallery | Said | Problem

encode: Callable[[Outgoing], bytes] = json.Encoder().encode
