"""A hand played with real cards, as a score pad holds it. These shapes are stored."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from tarneeb.rules.calls import Stake
from tarneeb.rules.cards import Seat

# Wider than any hand allows, so that a slip of the finger is kept and explained.
Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Counts: TypeAlias = tuple[Count, Count, Count, Count]


class ContractEntry(Struct, frozen=True, tag="contract"):
    """A hand with one contract. `tricks` are the declarers', and None while it is in play."""

    declarer: Annotated[int, Meta(ge=0, le=3)]
    bid: Count
    tricks: Count | None
    stake: Stake = 1


class BidsEntry(Struct, frozen=True, tag="bids"):
    """A hand with a bid for each seat. `waived` lets it stand below risen minimums."""

    bids: Counts
    tricks: Counts | None
    waived: bool = False


class ThrownInEntry(Struct, frozen=True, tag="thrown_in"):
    """A hand that was not played. With `redeal`, a player threw it in for a weak hand."""

    redeal: bool = False


ScoreEntry: TypeAlias = ContractEntry | BidsEntry | ThrownInEntry


class Fault(Struct, frozen=True):
    """Why a hand does not count: it has `found` where the rules say `limit`."""

    cause: Literal[
        "low_bid",
        "high_bid",
        "low_total",
        "many_tricks",
        "tricks_total",
        "no_tricks",
        "dealer_must_bid",
        "no_double",
        "no_redouble",
        "no_redeal",
        "other_game",
        "game_over",
    ]
    seat: Seat | None = None
    found: int = 0
    limit: int = 0
    risen_at: int | None = None  # The score that raised a minimum which would otherwise be met.
