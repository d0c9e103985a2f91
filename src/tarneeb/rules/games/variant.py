"""The questions that every game answers. Games differ only in their bidding and their scoring."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from tarneeb.rules.calls import Bid, Bidding, Call, Contract, ThrownIn
from tarneeb.rules.cards import TRICKS, Card, Seat, Trump, right_of
from tarneeb.rules.entries import Fault, ScoreEntry
from tarneeb.rules.house import HouseRules

R = TypeVar("R", bound=HouseRules)

Remark: TypeAlias = Literal[
    "kaboot",  # All 13 tricks scored more than 13.
    "dear_failure",  # The failed bid cost more than its number.
    "defenders_double",  # Each of the defenders' tricks counted twice.
    "defenders_penalty",  # The defenders gained what the bidders lost.
    "defenders_kaboot",  # The defenders took all 13, and scored more than 13.
    "doubled",  # The declarers' points were multiplied.
    "doubled_both",  # Both teams' points were.
    "sunk",  # The game was lost by falling to minus the target.
    "transfer",  # The opponents shared what a failed bid lost.
    "big_bids",  # A bid was worth more than its number.
    "needs_partner_positive",  # Someone reached the target, and this kept them from winning.
    "needs_opponents_positive",
    "needs_partner_not_negative",
]
"""Why a hand's points or the game's end are not what the bids and tricks suggest."""


class Variant(ABC, Generic[R]):
    """One game under one set of house rules. Tricks are always given by seat."""

    __slots__ = ("rules",)

    rules_type: ClassVar[type[Any]]

    games: ClassVar[Mapping[str, tuple[str, ...]]]
    """The names under which players know it, each with its presets, the usual one first."""

    sides: ClassVar[tuple[tuple[Seat, ...], ...]]
    """For each score that is kept, the seats that share it."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    # The deal.

    @property
    def shows_card(self) -> bool:
        """Whether the dealer's last card is turned for all to see."""
        return False

    def trump_at_deal(self, turned: Card | None) -> Trump | None:
        """The trump, if it is known before the bidding."""
        return None

    def next_dealer(self, dealer: Seat, thrown_in: ThrownIn | None) -> Seat:
        return right_of(dealer)

    # The bidding.

    @property
    @abstractmethod
    def ladder(self) -> tuple[Bid, ...]:
        """Every bid that the game has, lowest first."""

    @property
    def bids_name_trump(self) -> bool:
        return self.ladder[0].trump is not None

    @property
    def other_calls(self) -> tuple[Call, ...]:
        """Every call that the game has and that is not a bid."""
        return ()

    @abstractmethod
    def next_caller(self, bidding: Bidding) -> Seat | None:
        """None once the bidding is over."""

    @abstractmethod
    def is_out(self, bidding: Bidding, seat: Seat) -> bool:
        """Whether the seat has made its last call, whatever the others do."""

    @abstractmethod
    def legal_calls(self, bidding: Bidding, seat: Seat, held: Sequence[Card]) -> Sequence[Call]:
        """`held` may be only a part of the hand. No call is refused for cards left out of it."""

    def lowest_bid(self, seat: Seat, scores: Sequence[int]) -> int:
        """The fewest tricks with which this seat could open the bidding."""
        return self.ladder[0].tricks

    def lowest_total(self, scores: Sequence[int]) -> int | None:
        """What the bids must add up to for the hand to be played, if the game adds them up."""
        return None

    @abstractmethod
    def thrown_in(self, bidding: Bidding) -> ThrownIn | None:
        """Once the bidding is over, why the hand is not played, if it is not."""

    # The play.

    @abstractmethod
    def first_leader(self, bidding: Bidding) -> Seat:
        """Who leads to the first trick, after naming the trump if the game has `trumps`."""

    @property
    def trumps(self) -> tuple[Trump, ...]:
        """What may be named as trump after the bidding. Empty if nobody names it then."""
        return ()

    @property
    def opens_with_trump(self) -> bool:
        """Whether the first lead must be a trump."""
        return False

    @abstractmethod
    def contracts(self, bidding: Bidding) -> Sequence[Contract]:
        """The bids that stand so far."""

    def declarer(self, bidding: Bidding) -> Seat | None:
        """The highest bidder so far, in a game where one player wins the bidding."""
        return None

    @abstractmethod
    def needs(self, bidding: Bidding) -> list[int | None]:
        """For each side, the tricks that make its bid or break the other's, once there is one."""

    # The score.

    @abstractmethod
    def points(self, bidding: Bidding, tricks: Sequence[int]) -> tuple[int, ...]:
        """What a played hand adds to each side's score."""

    @abstractmethod
    def winner(self, scores: Sequence[int]) -> int | None:
        """The team that has won at these scores, if any."""

    @abstractmethod
    def remarks(self, bidding: Bidding, tricks: Sequence[int]) -> list[Remark]:
        """What a score line should explain about a played hand."""

    @classmethod
    def guide_figures(cls) -> Mapping[str, object]:
        """Tables of figures that the page's How to play shows for this game."""
        return {}

    # A hand played with real cards.

    @abstractmethod
    def entry_fault(self, entry: ScoreEntry, scores: Sequence[int]) -> Fault | None:
        """Why a score pad's entry cannot stand at these scores, if it cannot."""

    @abstractmethod
    def entry_points(self, entry: ScoreEntry, scores: Sequence[int]) -> tuple[int, ...] | None:
        """What a played hand's entry scores, if it has no fault. None until it has its tricks."""

    def _bid_fault(self, seat: Seat, bid: int, scores: Sequence[int]) -> Fault | None:
        if bid > TRICKS:
            return Fault("high_bid", seat, bid, TRICKS)
        if bid >= (lowest := self.lowest_bid(seat, scores)):
            return None
        risen = bid >= self.ladder[0].tricks
        return Fault("low_bid", seat, bid, lowest, scores[seat] if risen else None)
