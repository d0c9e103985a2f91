"""What a person may ask of a table. These are also the socket's incoming messages."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

Status: TypeAlias = Literal["waiting", "playing", "finished"]
Pace: TypeAlias = Literal["slow", "normal", "fast", "instant"]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, le=3)]
MAX_CLOCK = 3600
Seconds: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_CLOCK)]


class Sit(Struct, tag="sit"):
    """Take a free seat, the best one unless named; before a game, move to one too."""

    seat: SeatNumber | None = None
    bot: bool = False  # A program says so, and the seat shows it from then on.


class Swap(Struct, tag="swap"):
    """Exchange two seats before a game: my own with a bot's or, for the host, any two."""

    seats: tuple[SeatNumber, SeatNumber]


class AddBot(Struct, tag="add_bot"):
    """The host fills an open seat, or changes a bot's level. Only before a game."""

    seat: SeatNumber
    level: str


class Remove(Struct, tag="remove"):
    """The host opens a seat before a game. Someone removed while present cannot sit again."""

    seat: SeatNumber


class Configure(Struct, tag="configure"):
    """For the host. The rules, `public` and a public table's clock are set only before a game."""

    rules: dict[str, Any] | UnsetType = UNSET
    pace: Pace | UnsetType = UNSET
    clock: Seconds | UnsetType | None = UNSET
    public: bool | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    watching: bool | UnsetType = UNSET
    joining: bool | UnsetType = UNSET


class Start(Struct, tag="start"):
    pass


class Seed(Struct, tag="seed"):
    deal: int
    seed: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class Act(Struct, tag="act"):
    ply: int
    action: str


class Claim(Struct, tag="claim"):
    """The rest are mine: the table plays my cards, and hurries the bots."""

    ply: int


class Ready(Struct, tag="ready"):
    """`deal` is the coming deal's number."""

    deal: int


class Rematch(Struct, tag="rematch"):
    """Another game, after one. At a practice table, the same position again, at any time."""


class Leave(Struct, tag="leave"):
    """Give up my seat: it opens before a game, and goes to a bot afterwards."""


class TakeBack(Struct, tag="take_back"):
    """Play my own seat again, after a bot has minded it."""


class Wait(Struct, tag="wait"):
    """Go on waiting for someone who is gone; the table asks again in two minutes."""

    seat: SeatNumber


class Nudge(Struct, tag="nudge"):
    """Tell someone who has kept the table waiting for 30 s that it is waiting."""

    seat: SeatNumber


class LetBotPlay(Struct, tag="let_bot_play"):
    """Have a bot mind the seat of someone who is gone, or who has not answered a nudge."""

    seat: SeatNumber


class TakeOver(Struct, tag="take_over"):
    """Become the host, in place of one who has not answered a nudge to start."""


class Postpone(Struct, tag="postpone"):
    """The host is here, and is waiting for someone to fill an open seat."""


class GiveSeat(Struct, tag="give_seat"):
    """Grant this player's request for a seat that they say is theirs."""

    to: str


class RefuseSeat(Struct, tag="refuse_seat"):
    to: str


class AskHint(Struct):
    """Lets the others and the record know. It comes with the request for the hint, over HTTP."""

    ply: int


class Merge(Struct):
    """This player and `into` are one person, who is `into` from now on. Only the server asks it."""

    into: str


Command: TypeAlias = (
    Sit
    | Swap
    | AddBot
    | Remove
    | Configure
    | Start
    | Seed
    | Act
    | Claim
    | Ready
    | Rematch
    | Leave
    | TakeBack
    | Wait
    | Nudge
    | LetBotPlay
    | TakeOver
    | Postpone
    | GiveSeat
    | RefuseSeat
)
AnyCommand: TypeAlias = Command | AskHint | Merge
