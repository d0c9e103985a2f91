"""What the games with an auction share: one declarer, one contract and a score for each team."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Literal, TypeVar

from tarneeb.rules.calls import REDEAL, Bidding, Call, Contract, Double, Pass, Stake, ThrownIn
from tarneeb.rules.cards import TEAMS, TRICKS, Card, Seat, right_of, team_of
from tarneeb.rules.entries import ContractEntry, Fault, ScoreEntry, ThrownInEntry
from tarneeb.rules.games.variant import Remark, Variant
from tarneeb.rules.house import HouseRules

KABOOT_POINTS = 16
BID_KABOOT_POINTS = 26

# How long a suit must be for each honour to keep a hand from being weak.
_GUARDED_IN = {"A": 1, "K": 2, "Q": 3, "J": 4}
_PASS = (Pass(),)


class AuctionRules(HouseRules):
    """The house rules that every game with an auction must declare, in its own order."""

    __slots__ = ()

    own_bids: ClassVar[Literal[False]] = False

    all_pass: Literal["same_dealer", "next_dealer", "dealer_bids"]
    no_trump: bool
    weak_hand: bool
    kaboot: bool
    defenders_kaboot: bool
    lose_at_minus_target: bool


R = TypeVar("R", bound=AuctionRules)


class AuctionGame(Variant[R]):
    """The last bid wins the auction, and its bidder, the declarer, leads."""

    __slots__ = ()

    sides = TEAMS

    def next_dealer(self, dealer: Seat, thrown_in: ThrownIn | None) -> Seat:
        again = thrown_in == "all_passed" and self.rules.all_pass == "same_dealer"
        return dealer if again else right_of(dealer)

    # The bidding.

    @abstractmethod
    def _next_in_auction(self, bidding: Bidding) -> Seat | None:
        """`next_caller`, where nobody has asked for a redeal."""

    @abstractmethod
    def _raises(self, bidding: Bidding, seat: Seat) -> tuple[Call, ...]:
        """The bids, and any doubles, that the seat may call."""

    @property
    def other_calls(self) -> tuple[Call, ...]:
        return (*_PASS, REDEAL) if self.rules.weak_hand else _PASS

    def next_caller(self, bidding: Bidding) -> Seat | None:
        return None if _redealt(bidding) else self._next_in_auction(bidding)

    def legal_calls(self, bidding: Bidding, seat: Seat, held: Sequence[Card]) -> Sequence[Call]:
        forced = self.rules.all_pass == "dealer_bids" and seat == bidding.dealer
        calls = self._raises(bidding, seat)
        if not forced or bidding.last_bid:
            calls = _PASS + calls
        # Each seat's first turn is among the first four.
        if self.rules.weak_hand and len(bidding.calls) < 4 and is_weak(held):
            calls += (REDEAL,)
        return calls

    def thrown_in(self, bidding: Bidding) -> ThrownIn | None:
        return "weak_hand" if _redealt(bidding) else None if bidding.last_bid else "all_passed"

    # The play.

    def first_leader(self, bidding: Bidding) -> Seat:
        return self.contracts(bidding)[0].bidder

    def contracts(self, bidding: Bidding) -> Sequence[Contract]:
        if (last := _standing(bidding)) is None:
            return ()
        return (Contract(*last, TEAMS[team_of(last[0])]),)

    def declarer(self, bidding: Bidding) -> Seat | None:
        return last[0] if (last := _standing(bidding)) else None

    def needs(self, bidding: Bidding) -> list[int | None]:
        if (last := _standing(bidding)) is None:
            return [None, None]
        seat, bid = last
        return [bid if seat in team else TRICKS + 1 - bid for team in TEAMS]

    # The score.

    def contract_points(self, bid: int, taken: int, stake: Stake = 1) -> tuple[int, int]:
        """What the declarer's team and the defenders score. A game with doubles applies `stake`."""
        if taken == TRICKS and self.rules.kaboot:
            return BID_KABOOT_POINTS if bid == TRICKS else KABOOT_POINTS, 0
        return (taken, 0) if taken >= bid else self._failed_points(bid, taken)

    def _failed_points(self, bid: int, taken: int) -> tuple[int, int]:
        if self.rules.kaboot and bid == TRICKS:
            return -KABOOT_POINTS, self._for_tricks(taken, each=2)
        return -bid, self._for_tricks(taken, each=1)

    def _for_tricks(self, taken: int, each: int) -> int:
        """What the defenders of a failed bid score for their tricks."""
        swept = taken == 0 and self.rules.kaboot and self.rules.defenders_kaboot
        return max((TRICKS - taken) * each, KABOOT_POINTS * swept)

    def points(self, bidding: Bidding, tricks: Sequence[int]) -> tuple[int, ...]:
        (contract,) = self.contracts(bidding)
        points = self.contract_points(contract.bid, contract.taken(tricks), bidding.stake)
        return by_team(contract.bidder, points)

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
            self._defenders_remark(taken, gained): scored < 0 and gained != TRICKS - taken,
            "sunk": self.winner(totals) is not None and max(totals) < self.rules.target,
        }
        return [remark for remark, holds in applies.items() if holds]

    def _defenders_remark(self, taken: int, gained: int) -> Remark:
        """Why the defenders gained something other than their tricks."""
        return "defenders_double" if gained == 2 * (TRICKS - taken) else "defenders_kaboot"

    # A hand played with real cards.

    def entry_fault(self, entry: ScoreEntry, scores: Sequence[int]) -> Fault | None:
        if isinstance(entry, ThrownInEntry):
            if entry.redeal:
                return None if self.rules.weak_hand else Fault("no_redeal")
            return Fault("dealer_must_bid") if self.rules.all_pass == "dealer_bids" else None
        if not isinstance(entry, ContractEntry):
            return Fault("other_game")
        if fault := self._bid_fault(entry.declarer, entry.bid, scores):
            return fault
        if entry.stake not in self.stakes:
            return Fault("no_redouble" if len(self.stakes) > 1 else "no_double")
        taken = entry.tricks or 0
        return Fault("many_tricks", None, taken, TRICKS) if taken > TRICKS else None

    def entry_points(self, entry: ScoreEntry, scores: Sequence[int]) -> tuple[int, ...] | None:
        assert isinstance(entry, ContractEntry)
        if entry.tricks is None:
            return None
        return by_team(entry.declarer, self.contract_points(entry.bid, entry.tricks, entry.stake))

    @property
    def stakes(self) -> list[Stake]:
        """What a bid's points may be multiplied by."""
        return [1, *(call.stake for call in self.other_calls if isinstance(call, Double))]


def is_weak(held: Sequence[Card]) -> bool:
    """Whether a hand has no ace, and no king, queen or jack that is guarded."""
    lengths = Counter(card[0] for card in held)
    return not any(lengths[card[0]] >= _GUARDED_IN.get(card[1], TRICKS + 1) for card in held)


def by_team(declarer: Seat, points: tuple[int, int]) -> tuple[int, int]:
    """Puts the declarers' and the defenders' points in the order of the teams."""
    return points[::-1] if team_of(declarer) else points


def _redealt(bidding: Bidding) -> bool:
    return bool(bidding.calls) and bidding.calls[-1][1] is REDEAL


def _standing(bidding: Bidding) -> tuple[Seat, int] | None:
    """The highest bidder and their tricks. A redeal cancels any bid."""
    last = None if _redealt(bidding) else bidding.last_bid
    return last and (last[0], last[1].tricks)
