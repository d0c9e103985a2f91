"""What the review page is sent. Its types are generated from this file."""

from typing import Literal

from msgspec import Struct

from tarneeb.coach.verdicts import Judgement
from tarneeb.records.views import RulesJson
from tarneeb.rules.cards import Action, Card, Phase, Seat
from tarneeb.tables.messages import Line


class Turn(Struct):
    seat: Seat
    action: Action
    phase: Phase
    choice: bool  # Whether anything else was legal.
    by_bot: bool  # A bot acted for the person whose seat it was.
    hinted: bool
    winning: Seat | None  # Of the trick, once this card lies in it.


class Participant(Struct):
    name: str
    bot: str | None


class PlayedHand(Struct):
    line: Line  # Its number is its row on the score sheet; a thrown-in deal has the next one's.
    sitters: list[int]  # By seat, as indexes into the game's players.
    cards: tuple[tuple[Card, ...], ...]
    turned: Card | None
    needs: list[int | None]  # Shaped like the scores: tricks to make the bid, or to break it.
    turns: list[Turn]
    proof: Literal["verified", "no proof", "contradicted"]
    record: str | None  # Of this hand alone, if it came from a file: the server keeps no files.


class Replay(Struct):
    """A game's finished hands."""

    rules: RulesJson
    players: list[Participant]
    hands: list[PlayedHand]
    winner: int | None
    you: int | None = None  # Among the players.
    table: str | None = None  # Only for someone who has a seat there.
    record: str | None = None  # A file's, as we would write it, for the page to keep.
    # Team 0's, before the first hand and after each. Null while the coach cannot answer.
    chances: list[float] | None = None


class Judged(Struct, tag="judged"):
    """A review comes as a line of JSON for each of the seat's turns, or until a `Problem`."""

    at: int
    judgement: Judgement
