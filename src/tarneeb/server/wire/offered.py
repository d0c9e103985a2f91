"""The part of `outgoing` that outside programs are promised. The rest is for our own page."""

from typing import Literal

from pydantic import BaseModel, Field, TypeAdapter

from tarneeb.records.fair import Proof
from tarneeb.rules.house import Rules
from tarneeb.rules.view import View
from tarneeb.tables.commands import Pace, Status


class Sitter(BaseModel):
    name: str
    bot: str | None = Field(description="A level, or `program` for an outside bot.")
    host: bool
    present: bool
    minded: bool = Field(description="A bot plays for them until they send `take_back`.")


class NextDeal(BaseModel):
    label: str
    number: int
    commitment: str
    seeds: list[str | None] = Field(description="The SHA-256 of each seat's seed.")


class Result(BaseModel):
    """The game's last finished deal."""

    tricks: list[int] = Field(description="By seat.")
    points: list[int] = Field(description="By team in Tarneeb, by seat in Syrian 41 and 400.")
    totals: list[int]
    winner: int | None = Field(description="Team 0 is seats 0 and 2.")
    hands: list[str] = Field(description="As dealt, by seat, like `AK5.QT2..9876543`.")
    turned: str | None
    proof: Proof


class State(BaseModel):
    """The whole table as you may see it, sent after every change."""

    type: Literal["state"]
    seq: int = Field(description="Never falls.")
    status: Status
    you: int | None = Field(description="Your seat, from 0 to 3 counterclockwise.")
    seats: list[Sitter | None]
    free: list[int] = Field(description="Seats that a newcomer may take, now or after this deal.")
    ply: int = Field(description="Send it back with your action.")
    view: View | None
    next_deal: NextDeal
    result: Result | None
    rules: Rules
    pace: Pace
    clock: int | None = Field(description="Seconds a turn.")
    game: str | None = Field(description="The game's id.")
    ms_left: int | None = Field(description="On the turn clock, or until the next deal or game.")


class Refusal(BaseModel):
    """Nothing changed."""

    type: Literal["error"]
    code: str
    message: str


class Pong(BaseModel):
    type: Literal["pong"]


ServerMessage: TypeAdapter[State | Refusal | Pong] = TypeAdapter(State | Refusal | Pong)
