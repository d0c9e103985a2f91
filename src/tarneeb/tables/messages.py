"""The state that a seat is shown: the one definition of the socket's main message.

A field marked `promised` is part of the protocol for outside programs, and appears in the OpenAPI
document. The others are for our own page, whose types are generated from this file.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tarneeb.records.fair import Proof
from tarneeb.records.views import RulesJson, ViewJson
from tarneeb.rules.calls import Stake, ThrownIn
from tarneeb.rules.cards import Action, Card, Seat, Trump
from tarneeb.rules.games.variant import Remark
from tarneeb.tables.commands import Pace, Status

PUBLIC = "x-public"


def promised(description: str | None = None) -> Any:
    return Meta(description=description, extra_json_schema={PUBLIC: True})


class Sitter(Struct, gc=False):
    """Whoever has a seat."""

    name: Annotated[str, promised("Empty for a bot, and for a guest who gave none.")]
    bot: Annotated[str | None, promised("A level, or `program` for an outside bot.")]
    host: Annotated[bool, promised()]
    present: Annotated[bool, promised()]
    gone: bool  # Absent for 30 s and nobody has chosen to wait: the others may choose now.
    waited: bool  # The same, but somebody has chosen to wait.
    minded: Annotated[bool, promised("A bot plays for them until they send `take_back`.")]
    ready: bool  # Has asked for the next deal or the rematch.
    rating: int | None = None  # Shown at public tables only.


class Delay(Struct, gc=False):
    """The table is waiting for this seat, and no timer will end the wait."""

    seat: Seat
    nudged: bool
    ms: int  # Until the others may nudge them or, after a nudge, go on without them.


class NextDeal(Struct, gc=False):
    """The server's commitment to the coming deal."""

    label: Annotated[str, promised()]
    number: Annotated[int, promised()]
    commitment: Annotated[str, promised()]
    seeds: Annotated[list[str | None], promised("The SHA-256 of each seat's seed.")]


class BidPad(Struct, gc=False):
    """What the pad of calls shows during the bidding, whether or not each call is legal now."""

    ladder: list[Action]  # The game's bids, lowest first.
    others: list[Action]  # Its other calls, such as a pass.
    out: list[Seat]  # The seats that will not be asked again.


class Board(Struct, gc=False):
    """What the rules make of the view, so that the page need not work it out."""

    deal: int  # This deal's number at the table.
    tricks: tuple[int, ...]  # By seat.
    winners: tuple[Seat, ...]  # Who took each finished trick.
    winning: Seat | None  # Whose card is the best of those now on the table.
    declarer: Seat | None  # The highest bidder so far, in a game that has an auction.
    bids: list[int | None]  # By seat, the bids that stand so far.
    standing: Action | None  # The declarer's bid, as it was called.
    stake: Stake  # 2 if that bid is doubled, and 4 if redoubled.
    needs: list[int | None]  # Shaped like the scores: tricks to make the bid, or to break it.
    lowest_total: int | None  # In a game that adds up the bids, the least that is played.
    pad: BidPad | None
    can_claim: bool  # It is my turn, and my view proves that the rest are mine.
    claimed: Seat | None


class Line(Struct, gc=False):
    """A finished deal, as a line of the score sheet."""

    number: int
    dealer: Seat
    thrown_in: ThrownIn | None
    trump: Trump | None
    declarer: Seat | None
    bids: list[int | None]  # By seat, the bids that stood.
    stake: Stake
    made: list[bool | None]  # By seat, beside `bids`.
    kaboot: bool  # The declarer's team took all 13.
    tricks: Annotated[tuple[int, ...], promised("By seat.")]
    points: Annotated[
        tuple[int, ...], promised("By team in Tarneeb, by seat in Syrian 41 and 400.")
    ]
    totals: Annotated[tuple[int, ...], promised()]


class Result(Line, gc=False):
    """The game's last finished deal."""

    winner: Annotated[int | None, promised("Team 0 is seats 0 and 2.")]
    hands: Annotated[list[str], promised("As dealt, by seat, like `AK5.QT2..9876543`.")]
    turned: Annotated[Card | None, promised()]
    proof: Annotated[Proof | None, promised("Null only at a table that was given its deals.")]
    remarks: list[Remark]


class State(Struct, tag="state", gc=False):
    """The whole table as you may see it, sent after every change."""

    seq: Annotated[int, promised("Never falls.")]
    status: Annotated[Status, promised()]
    you: Annotated[Seat | None, promised("Your seat, from 0 to 3 counterclockwise.")]
    seats: Annotated[list[Sitter | None], promised()]
    ply: Annotated[int, promised("Send it back with your action.")]
    view: Annotated[ViewJson | None, promised()]
    next_deal: Annotated[NextDeal, promised()]
    result: Annotated[Result | None, promised()]
    rules: Annotated[RulesJson, promised()]
    pace: Annotated[Pace, promised()]
    clock: Annotated[int | None, promised("Seconds a turn.")]
    game: Annotated[str | None, promised("The game's id.")]
    ms_left: Annotated[int | None, promised("On the turn clock, or until the next deal or game.")]
    free: Annotated[list[Seat], promised("Seats that a newcomer may take, now or after this deal.")]
    host: bool  # Whether you are the host.
    barred: bool  # Whether the host has removed you.
    board: Board | None
    sheet: list[Line]  # This game's played hands.
    delays: list[Delay]
    blind: bool  # You were given this seat in mid-deal, and see cards from the next one.
    public: bool
    watching: bool
    outside: bool  # Watching is off, so you are shown the seats and none of the game.
    joining: bool  # Late friends may take the bots' seats.
    hints: bool  # The host allows them.
    can_hint: bool  # You may ask for one on your turn.
    hinted: tuple[Seat, ...]  # Who asked for each of this deal's hints.
    shuffles: bool  # The deals are fair shuffles, which take seeds and have proofs.
    practice: bool  # One hand from a set position, which `rematch` goes back to.
    rematch: bool  # Another game may follow this one.
    can_leave: bool  # A player may give up their seat.
    offline: bool  # It is played in one browser, and counts for nothing.
    stopped: bool  # The game was called off.
    home: str | None  # The address of the page that the table belongs to.
    deals: int | None  # The most that the game has, if it is not played to its target.
