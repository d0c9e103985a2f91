"""The event that opens a table."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tarneeb.bots.levels import read_level
from tarneeb.rules.cards import SEATS, Seat
from tarneeb.rules.errors import RulesError, UnreadableError
from tarneeb.rules.hand import Hand
from tarneeb.rules.presets import read_rules
from tarneeb.tables.commands import Pace
from tarneeb.tables.context import RandomHex
from tarneeb.tables.deals import (
    FAIR_SHUFFLES,
    GAME,
    PRACTICE,
    Deals,
    FairShuffles,
    Position,
    Purpose,
    SetDeals,
)
from tarneeb.tables.events import Bot, Opened, Person, Seats
from tarneeb.tables.refusals import RefusedError

PUBLIC_CLOCK = 30

_REMATCHES = {FairShuffles: "new_game", SetDeals: "refused", Position: "restart"}


def checked_rules(rules: object) -> dict[str, Any]:
    try:
        return read_rules(rules).to_json()
    except RulesError as error:
        raise RefusedError("bad_rules", str(error)) from None


def checked_bot(level: str) -> Bot:
    try:
        return Bot(read_level(level))
    except UnreadableError as error:
        raise RefusedError("malformed", str(error)) from None


def opening(
    rules: object,
    seats: Seats,
    rng: RandomHex,
    *,
    host: str | None = None,
    pace: Pace = "normal",
    clock: int | None = None,
    deals: Deals = FAIR_SHUFFLES,
    purpose: Purpose = GAME,
) -> Opened:
    """Any table. One that has no host and no open seat starts by itself when its people arrive."""
    if purpose.rematch not in ("refused", _REMATCHES[type(deals)]):
        raise ValueError(f"a table with {type(deals).__name__} has no {purpose.rematch} rematch")
    return Opened(
        label=rng(8),
        host=host,
        rules=checked_rules(rules),
        pace=pace,
        clock=clock,
        seats=seats,
        number=1,
        secret=rng(32),
        position=deals if isinstance(deals, Position) else None,
        set_deals=deals if isinstance(deals, SetDeals) else None,
        purpose=purpose,
    )


def open_table(
    host: str, rules: object, seats: Sequence[str], pace: Pace, clock: int | None, rng: RandomHex
) -> Opened:
    """A host's own table. `seats` is four of `me`, `open` or a bot's level."""
    if len(seats) != 4 or seats.count("me") > 1:
        raise RefusedError("malformed", "seats is four of me, open or a level, with one me at most")
    named = {"me": Person(host), "open": None}
    sitters = tuple(named[seat] if seat in named else checked_bot(seat) for seat in seats)
    return opening(rules, sitters, rng, host=host, pace=pace, clock=clock)


def open_match(rules: object, seats: Sequence[Person | Bot], rng: RandomHex) -> Opened:
    """A public table with no host."""
    return replace(opening(rules, tuple(seats), rng, clock=PUBLIC_CLOCK), public=True)


def open_practice(player: str, seat: Seat, hand: Hand, level: str, rng: RandomHex) -> Opened:
    """A table where `hand` is played on from where it stands, against bots."""
    seats = tuple(Person(player) if each == seat else checked_bot(level) for each in SEATS)
    deal, rules = hand.deal, hand.rules.to_json()
    start = Position(deal.dealer, deal.written(), deal.turned, hand.scores, hand.actions)
    opened = opening(rules, seats, rng, host=player, deals=start, purpose=PRACTICE)
    return replace(opened, watching=False)
