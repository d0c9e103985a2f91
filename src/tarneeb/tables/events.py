"""What can happen at a table. These are stored, so their shapes are a promise.

Deals and secrets are inside them, so replay needs no randomness and no bot. People appear
by id only.
"""

from typing import Any, TypeAlias

from msgspec import Struct, json

from tarneeb.rules.cards import Action, Card, Seat
from tarneeb.tables.commands import Pace
from tarneeb.tables.deals import Position, Purpose, SetDeals

PROGRAM = "program"


class Person(Struct, frozen=True, tag="person", omit_defaults=True):
    id: str
    ready: bool = False  # For the coming deal, or the rematch.
    minded: bool = False  # A bot is playing for them.
    idle: bool = False  # They ignored a nudge, so the bot plays on although they are connected.
    blind: bool = False  # They were given the seat in mid-deal.
    program: bool = False  # An outside bot, which plays over a socket as a person does.
    taken_from: str | None = None  # Whose seat this was, if it changed hands with nobody's consent.

    @property
    def level(self) -> str | None:
        """What is shown where a bot's level would be."""
        return PROGRAM if self.program else None


class Bot(Struct, frozen=True, tag="bot", omit_defaults=True):
    level: str
    stand_in: bool = False  # A person left this seat, so another may take it.


Seats: TypeAlias = tuple[Person | Bot | None, ...]


class Opened(Struct, frozen=True, tag="opened"):
    """A snapshot of the table, stored when it opens and again when each game begins.

    Replay starts from the latest one.
    """

    label: str
    host: str | None
    rules: dict[str, Any]
    pace: Pace
    clock: int | None
    seats: Seats
    number: int
    secret: str
    barred: tuple[str, ...] = ()
    ply: int = 0
    game_id: str | None = None
    seeds: tuple[str | None, ...] = (None,) * 4
    public: bool = False
    hints: bool = False
    watching: bool = True
    position: Position | None = None
    joining: bool | None = None  # Version 0.1.0 stored none: it then goes with `watching`.
    set_deals: SetDeals | None = None  # With neither these nor a position, the cards are shuffled.
    purpose: Purpose | None = None  # Version 0.1.0 stored none: a position then means practice.


class Configured(Struct, frozen=True, tag="configured"):
    rules: dict[str, Any]
    pace: Pace
    clock: int | None
    public: bool
    hints: bool
    watching: bool
    joining: bool | None = None  # As in `Opened`.


class Seated(Struct, frozen=True, tag="seated", omit_defaults=True):
    """The seat has a new sitter, or none."""

    seat: Seat
    sitter: Person | Bot | None
    deserted: bool = False  # Its person left a game that the other people had all gone from.


class Barred(Struct, frozen=True, tag="barred"):
    """The host removed this player, who may not sit here again."""

    player: str


class Hosted(Struct, frozen=True, tag="hosted"):
    player: str | None


class Merged(Struct, frozen=True, tag="merged"):
    """`player` is `into` from now on."""

    player: str
    into: str


class Seeded(Struct, frozen=True, tag="seeded"):
    seat: Seat
    seed: str


class Dealt(Struct, frozen=True, tag="dealt"):
    dealer: Seat
    hands: list[str]
    turned: Card
    next_secret: str


class Acted(Struct, frozen=True, tag="acted", omit_defaults=True):
    action: Action
    by_bot: bool = False


class Claimed(Struct, frozen=True, tag="claimed"):
    seat: Seat


class Readied(Struct, frozen=True, tag="readied"):
    seat: Seat


class Minded(Struct, frozen=True, tag="minded"):
    """A bot begins to play for this seat's person, or stops."""

    seat: Seat
    by_bot: bool
    idle: bool = False


class Waited(Struct, frozen=True, tag="waited"):
    """The others chose to go on waiting for this seat's absent person."""

    seat: Seat


class Nudged(Struct, frozen=True, tag="nudged"):
    seat: Seat


class Postponed(Struct, frozen=True, tag="postponed"):
    """The wait for the start begins again."""


class SeatRefused(Struct, frozen=True, tag="seat_refused"):
    """The request that `player` made at the time `asked` was turned down."""

    player: str
    asked: float


class Hinted(Struct, frozen=True, tag="hinted"):
    """The seat to act asked for a hint."""


class Restarted(Struct, frozen=True, tag="restarted"):
    """A practice table goes back to its position."""


class Stopped(Struct, frozen=True, tag="stopped"):
    """The game is called off. A hand in play is dropped, and the finished ones stand."""


Event: TypeAlias = (
    Opened
    | Configured
    | Seated
    | Barred
    | Hosted
    | Merged
    | Seeded
    | Dealt
    | Acted
    | Claimed
    | Readied
    | Minded
    | Waited
    | Nudged
    | Postponed
    | SeatRefused
    | Hinted
    | Restarted
    | Stopped
)


class Change(Struct, frozen=True):
    """One entry of a table's log: the events of one command, and when, in Unix seconds."""

    at: float
    events: list[Event]
    version: int = 1

    @property
    def game_id(self) -> str | None:
        """The game that this change begins, if it does."""
        return self.events[0].game_id if isinstance(self.events[0], Opened) else None


write_change = json.Encoder().encode
read_change = json.Decoder(Change).decode
