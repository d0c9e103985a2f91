"""What the games with an auction share: one declarer, one contract and a score for each team."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal, TypeVar

from tarneeb.rules.calls import Bidding, Contract, ThrownIn
from tarneeb.rules.cards import TEAMS, TRICKS, Seat, right_of, team_of
from tarneeb.rules.entries import ContractEntry, Fault, ScoreEntry, ThrownInEntry
from tarneeb.rules.games.variant import Remark, Variant
from tarneeb.rules.house import HouseRules

KABOOT_POINTS = 16
BID_KABOOT_POINTS = 26


class AuctionRules(HouseRules):
    """The house rules that every game with an auction must declare, in its own order."""

    __slots__ = ()

    own_bids: ClassVar[Literal[False]] = False

    all_pass: Literal["same_dealer", "next_dealer", "dealer_bids"]
    kaboot: bool
    lose_at_minus_target: bool


R = TypeVar("R", bound=AuctionRules)


class AuctionGame(Variant[R]):
    """The last bid wins the auction, and its bidder, the declarer, leads."""

    __slots__ = ()

    sides = TEAMS

    @abstractmethod
    def contract_points(self, bid: int, taken: int) -> tuple[int, int]:
        """What the declarer's team and the defenders score."""

    def next_dealer(self, dealer: Seat, thrown_in: ThrownIn | None) -> Seat:
        again = thrown_in == "all_passed" and self.rules.all_pass == "same_dealer"
        return dealer if again else right_of(dealer)

    def must_bid(self, bidding: Bidding, seat: Seat) -> bool:
        """Whether the seat is a dealer who may not be the fourth to pass."""
        forced = self.rules.all_pass == "dealer_bids" and seat == bidding.dealer
        return forced and bidding.last_bid is None

    def thrown_in(self, bidding: Bidding) -> ThrownIn | None:
        return None if bidding.last_bid else "all_passed"

    def first_leader(self, bidding: Bidding) -> Seat:
        return self.contracts(bidding)[0].bidder

    def contracts(self, bidding: Bidding) -> Sequence[Contract]:
        if (last := bidding.last_bid) is None:
            return ()
        return (Contract(last[0], last[1].tricks, TEAMS[team_of(last[0])]),)

    def declarer(self, bidding: Bidding) -> Seat | None:
        return last[0] if (last := bidding.last_bid) else None

    def needs(self, bidding: Bidding) -> list[int | None]:
        if (last := bidding.last_bid) is None:
            return [None, None]
        seat, bid = last
        return [bid.tricks if seat in team else TRICKS + 1 - bid.tricks for team in TEAMS]

    def points(self, bidding: Bidding, tricks: Sequence[int]) -> tuple[int, ...]:
        (contract,) = self.contracts(bidding)
        return by_team(contract.bidder, self.contract_points(contract.bid, contract.taken(tricks)))

    def winner(self, scores: Sequence[int]) -> int | None:
        leader = 0 if scores[0] >= scores[1] else 1
        sunk = self.rules.lose_at_minus_target and scores[1 - leader] <= -self.rules.target
        return leader if scores[leader] >= self.rules.target or sunk else None

    def remarks(self, bidding: Bidding, tricks: Sequence[int]) -> list[Remark]:
        (contract,) = self.contracts(bidding)
        taken = contract.taken(tricks)
        scored, gained = self.contract_points(contract.bid, taken)
        totals = [*map(sum, zip(bidding.scores, self.points(bidding, tricks), strict=True))]
        applies: dict[Remark, bool] = {
            "kaboot": scored > TRICKS,
            "dear_failure": scored < -contract.bid,
            self._defenders_remark: scored < 0 and gained != TRICKS - taken,
            "sunk": self.winner(totals) is not None and max(totals) < self.rules.target,
        }
        return [remark for remark, holds in applies.items() if holds]

    @property
    def _defenders_remark(self) -> Remark:
        """Why the defenders would gain something other than their tricks."""
        return "defenders_double"

    def entry_fault(self, entry: ScoreEntry, scores: Sequence[int]) -> Fault | None:
        if isinstance(entry, ThrownInEntry):
            return Fault("dealer_must_bid") if self.rules.all_pass == "dealer_bids" else None
        if not isinstance(entry, ContractEntry):
            return Fault("other_game")
        if fault := self._bid_fault(entry.declarer, entry.bid, scores):
            return fault
        taken = entry.tricks or 0
        return Fault("many_tricks", None, taken, TRICKS) if taken > TRICKS else None

    def entry_points(self, entry: ScoreEntry, scores: Sequence[int]) -> tuple[int, ...] | None:
        assert isinstance(entry, ContractEntry)
        if entry.tricks is None:
            return None
        return by_team(entry.declarer, self.contract_points(entry.bid, entry.tricks))


def by_team(declarer: Seat, points: tuple[int, int]) -> tuple[int, int]:
    """Puts the declarers' and the defenders' points in the order of the teams."""
    return points[::-1] if team_of(declarer) else points
