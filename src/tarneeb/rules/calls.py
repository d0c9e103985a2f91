"""Calls as typed values. Hands, views and records hold a call as its `text`."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import Literal, Self, TypeAlias

from msgspec import Struct

from tarneeb.rules.cards import PASS, TRICKS, TRUMPS, Action, Seat, SeatAction, Trump

LOWEST_TRUMP_BID = 7

Stake: TypeAlias = Literal[1, 2, 4]


class Pass(Struct, frozen=True):
    """The player does not bid."""

    text: Action = PASS


class Bid(Struct, frozen=True):
    """A promise to take so many tricks. In some games it also names the trump."""

    text: Action
    tricks: int
    trump: Trump | None = None


class Double(Struct, frozen=True):
    """Multiplies what hangs on the standing bid by `stake`."""

    text: Action
    stake: Stake


class Redeal(Struct, frozen=True):
    """The player throws the hand in, for holding too weak a hand."""

    text: Action = "redeal"


Call: TypeAlias = Pass | Bid | Double | Redeal

DOUBLE, REDOUBLE, REDEAL = Double("double", 2), Double("redouble", 4), Redeal()

ThrownIn: TypeAlias = Literal["all_passed", "low_total", "weak_hand"]
"""Why a hand is not played."""

NUMBER_BIDS = tuple(Bid(str(tricks), tricks) for tricks in range(TRICKS + 1))
"""By number of tricks, so `NUMBER_BIDS[7:]` is 7 and higher."""

TRUMP_BIDS = tuple(
    Bid(f"{tricks}{trump}", tricks, trump)
    for tricks in range(LOWEST_TRUMP_BID, TRICKS + 1)
    for trump in TRUMPS
)

CALLS: Mapping[Action, Call] = {
    call.text: call
    for call in list[Call]([Pass(), DOUBLE, REDOUBLE, REDEAL, *NUMBER_BIDS, *TRUMP_BIDS])
}
"""Every call that any game has, by its text."""


class Bidding(Struct, frozen=True, gc=False):
    """All that everyone knows of a hand's bidding. `scores` stand before the hand."""

    dealer: Seat
    calls: Sequence[tuple[Seat, Call]]
    scores: Sequence[int]

    @classmethod
    def read(cls, dealer: Seat, calls: Iterable[SeatAction], scores: Sequence[int]) -> Self:
        return cls(dealer, [(seat, CALLS[text]) for seat, text in calls], scores)

    @property
    def bids(self) -> list[tuple[Seat, Bid]]:
        return [(seat, call) for seat, call in self.calls if isinstance(call, Bid)]

    @property
    def last_bid(self) -> tuple[Seat, Bid] | None:
        for seat, call in reversed(self.calls):
            if isinstance(call, Bid):
                return seat, call
        return None

    @property
    def since_last_bid(self) -> list[Call]:
        """The calls that followed the last bid, or all the calls if there is none."""
        later = takewhile(lambda call: not isinstance(call, Bid), (c for _, c in self.calls[::-1]))
        return [*later][::-1]

    @property
    def stake(self) -> Stake:
        """2 if the last bid stands doubled, 4 if redoubled, and otherwise 1."""
        for _, call in reversed(self.calls):
            if isinstance(call, Bid | Double):
                return call.stake if isinstance(call, Double) else 1
        return 1


class Contract(Struct, frozen=True, gc=False):
    """A bid that stands to be made. The tricks of every seat in `side` count towards it."""

    bidder: Seat
    bid: int
    side: tuple[Seat, ...]

    def taken(self, tricks: Sequence[int]) -> int:
        """`tricks` go by seat."""
        return sum([tricks[seat] for seat in self.side])

    def made(self, tricks: Sequence[int]) -> bool:
        return self.taken(tricks) >= self.bid
