"""What the server sends. The client's types are generated from this file and `tables.commands`."""

from typing import Literal

from msgspec import Struct

from tarneeb.club.talk import Phrase
from tarneeb.records.fair import Proof
from tarneeb.records.reading import FaultKind
from tarneeb.rules.cards import Card, Seat, Suit
from tarneeb.rules.house import Rules
from tarneeb.rules.view import View
from tarneeb.tables.commands import Pace, Status
from tarneeb.tables.refusals import Code


class Sitter(Struct, gc=False):
    """`name` is empty for a bot and for a guest who gave none; the page supplies one."""

    name: str
    bot: str | None  # The level, if the seat is a bot's own, or `program` for an outside one.
    host: bool
    present: bool
    gone: bool  # Absent for 30 s and nobody has chosen to wait: the others may choose now.
    waited: bool  # The same, but somebody has chosen to wait.
    minded: bool  # A bot is playing for this person.
    ready: bool  # Has asked for the next deal or the rematch.


class Delay(Struct, gc=False):
    """The table is waiting for this seat, and no timer will end the wait."""

    seat: Seat
    nudged: bool
    ms: int  # Until the others may nudge them or, after a nudge, go on without them.


class NextDeal(Struct, gc=False):
    label: str
    number: int
    commitment: str
    seeds: list[str | None]


class Board(Struct, gc=False):
    """What follows from the view, so that the page needs no rules."""

    deal: int  # This deal's number at the table.
    tricks: tuple[int, ...]  # By seat.
    winners: tuple[Seat, ...]  # Of each finished trick.
    winning: Seat | None  # Of the cards now on the table.
    declarer: Seat | None  # The highest bidder so far; Tarneeb only.
    needs: list[int | None]  # Shaped like the scores: tricks to make the bid, or to break it.
    lowest_total: int | None  # Own bids that total less are thrown in.
    can_claim: bool  # It is my turn, and my view proves that the rest are mine.
    claimed: Seat | None


class Line(Struct, gc=False):
    """A finished deal, as a line of the score sheet."""

    number: int
    dealer: Seat
    thrown_in: bool
    trump: Suit | None
    declarer: Seat | None
    bids: list[int | None]  # By seat; in Tarneeb only the declarer has one.
    made: list[bool | None]  # By seat, beside `bids`.
    kaboot: bool  # The declarer's team took all 13.
    tricks: tuple[int, ...]  # By seat.
    points: tuple[int, ...]
    totals: tuple[int, ...]


class Result(Line, gc=False):
    winner: int | None
    hands: list[str]
    turned: Card | None
    proof: Proof | None  # A practice table has none.


class State(Struct, tag="state", gc=False):
    seq: int
    status: Status
    you: Seat | None
    seats: list[Sitter | None]
    ply: int
    view: View | None
    next_deal: NextDeal
    result: Result | None
    rules: Rules
    pace: Pace
    clock: int | None
    host: bool  # Whether you are the host.
    barred: bool  # Whether the host has removed you.
    game: str | None
    board: Board | None
    sheet: list[Line]  # This game's played hands.
    ms_left: int | None  # On the turn clock, or until the next deal or game comes anyway.
    delays: list[Delay]
    blind: bool  # You were given this seat in mid-deal, and see cards from the next one.
    free: list[Seat]  # The seats that a newcomer may take, now or when this deal ends.
    public: bool
    watching: bool
    outside: bool  # Watching is off, so you are shown the seats and none of the game.
    joining: bool  # Late friends may take the bots' seats.
    hints: bool  # The host allows them.
    can_hint: bool  # You may ask for one on your turn.
    hinted: tuple[Seat, ...]  # Who asked for each of this deal's hints.
    practice: bool  # One hand from a set position, which `rematch` goes back to.


class Welcome(Struct, tag="welcome"):
    """Comes just after the first state. A page from another `build` reloads itself."""

    build: str


class Pong(Struct, tag="pong"):
    pass


class MyRequest(Struct):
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


class RecordFault(Struct):
    kind: FaultKind
    place: tuple[int, ...]


class Problem(Struct, tag="error", omit_defaults=True):
    """Also the body of every HTTP error."""

    code: Code
    message: str
    fault: RecordFault | None = None  # Of a record, so that the page can word it.


Outgoing = State | Welcome | Pong | Asking | Gallery | Said | Problem
