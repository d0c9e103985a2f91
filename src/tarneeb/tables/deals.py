"""Where a table's cards come from, and what the table is for. These shapes are stored.

Whoever opens a table gives it both. The table never learns which feature that was.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from tarneeb.records.fair import Proof
from tarneeb.rules.cards import Action, Card, Seat


class FairShuffles(Struct, frozen=True):
    """Each deal is shuffled from the table's secret and the players' seeds, and can be proved."""


class SetDeal(Struct, frozen=True):
    """Four written hands by seat, and the card that each seat would turn if it were the dealer."""

    hands: tuple[str, ...]
    turned: tuple[Card, ...]
    proof: Proof | None = None  # For the record.


class SetDeals(Struct, frozen=True):
    """These deals in order, after which the game is finished even if nobody has won.

    Each seat gets the same cards at every table, however thrown-in hands have moved the deal.
    """

    first_dealer: Seat
    deals: tuple[SetDeal, ...]
    afresh: bool = False  # Each starts at 0–0, nobody wins, and the deal always moves on.


class Position(Struct, frozen=True):
    """One hand, to be played on from where `actions` have left it."""

    dealer: Seat
    hands: list[str]
    turned: Card | None
    scores: tuple[int, ...]
    actions: tuple[Action, ...]


Deals: TypeAlias = FairShuffles | SetDeals | Position


class Purpose(Struct, frozen=True):
    """What a table allows around its game."""

    # What the `rematch` command does: vote for another game, go back to the position, or nothing.
    rematch: Literal["new_game", "restart", "refused"] = "new_game"
    fixed_seats: bool = False  # Nobody may take a seat, or ask for one.
    resumable: bool = True  # It is listed among its players' unfinished tables.
    hints: bool = True  # If False, there are none even for a person alone with bots.
    leaving: bool = True  # A player may give up their seat.
    repeatable_bots: bool = False  # They answer a position alike at every such table.
    seal: str | None = None  # Names a rule, kept by the server, on who may see the cards.
    home: str | None = None  # The address of the page that the table belongs to.
    most_deals: int | None = None  # The game is finished after so many, even if nobody has won.
    needs_both_teams: bool = False  # Nobody may call in a bot while one team is wholly away.
    waits_until: float | None = None  # Before this time it starts only with everyone here.
    offline: bool = False  # It is played in one browser, so nobody can vouch for its deals.


FAIR_SHUFFLES = FairShuffles()
GAME = Purpose()
PRACTICE = Purpose("restart", fixed_seats=True, resumable=False)
