"""What an attentive player knows during the play: cards gone, voids shown, who needs tricks."""

from functools import cached_property
from math import prod

from tarneeb.rules.cards import (
    NO_TRUMP,
    RANK,
    SEATS,
    SUITS,
    TRICKS,
    TRUMPS,
    Card,
    Seat,
    Suit,
    in_order,
    partner_of,
)
from tarneeb.rules.tricks import beats, winning_play
from tarneeb.rules.view import View, bidding_in, declared_in


class Facts:
    """`mine` and `out` hold our cards and the unseen ones by suit, high to low."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None and view.trump is not None
        self.view, self.seat, self.trump, self.trick = view, view.seat, view.trump, view.trick
        self.partner = partner_of(self.seat)
        self.opponents = (self.seat + 1) % 4, (self.seat + 3) % 4
        self.mine, self.out = _by_suit(in_order(view.hand)), _by_suit(view.unseen)
        self.voids = view.voids
        contract = declared_in(view)
        self.declarer = contract.bidder if contract else None

    @cached_property
    def needs(self) -> tuple[int, ...]:
        """With own bids, the tricks that each seat still needs: 0 once a bid is home or lost."""
        if self.declarer is not None:
            return (0, 0, 0, 0)
        tricks = self.view.tricks
        short = (int(bid) - tricks[seat] for seat, bid in sorted(self.view.calls))
        return tuple(need if 0 < need <= self.tricks_left else 0 for need in short)

    @cached_property
    def suits_bid(self) -> list[list[Suit]]:
        """By seat, the side suits that it named in the auction."""
        bids = bidding_in(self.view).bids
        sides = [suit for suit in SUITS if suit != self.trump]
        return [
            [s for s in sides if (seat, s) in [(by, bid.trump) for by, bid in bids]]
            for seat in SEATS
        ]

    @property
    def no_trump(self) -> bool:
        return self.trump == NO_TRUMP

    @property
    def tricks_left(self) -> int:
        return TRICKS - len(self.view.plays) // 4

    @property
    def partner_is_winning(self) -> bool:
        return bool(self.trick) and winning_play(self.trick, self.trump)[0] == self.partner

    @property
    def opponents_may_have_trumps(self) -> bool:
        return any(self.may_hold(seat, self.trump) for seat in self.opponents)

    def is_master(self, card: Card) -> bool:
        """Whether no higher card of its suit is still out."""
        out = self.out[card[0]]
        return not out or RANK[card] > RANK[out[0]]

    def touching(self, high: Card, low: Card) -> bool:
        """Whether two cards of a suit are as good as each other."""
        return not any(RANK[low] < RANK[card] < RANK[high] for card in self.out[high[0]])

    def may_hold(self, seat: Seat, suit: Suit) -> bool:
        return any(self.chance_holds(seat, card) for card in self.out[suit])

    def will_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Whether the seat is known to lack a side suit, and may have a trump."""
        return not self.may_hold(seat, suit) and self.may_hold(seat, self.trump)

    def chance_holds(self, seat: Seat, card: Card) -> float:
        """For an unseen card and another seat, roughly."""
        if card == self.view.turned:
            return float(seat == self.view.dealer)
        holders = self._holders[card[0]]
        return 1 / len(holders) if seat in holders else 0.0

    def chance_to_stand(self, card: Card) -> float:
        """Roughly, that no opponent who has yet to play to this trick can beat `card`."""
        led = self.trick[0][1][0] if self.trick else card[0]
        later = self.opponents[: (4 - len(self.trick)) // 2]
        return prod(1 - self._chance_beats(seat, card, led) for seat in later)

    def _chance_beats(self, seat: Seat, card: Card, led: Suit) -> float:
        def has_better(suit: Suit) -> float:
            better = [other for other in self.out[suit] if beats(other, card, self.trump)]
            return 1 - self._chance_lacks(seat, better)

        ruffs = self._chance_lacks(seat, self.out[led]) * has_better(self.trump)
        return has_better(led) + (ruffs if led != self.trump else 0)

    def _chance_lacks(self, seat: Seat, cards: list[Card]) -> float:
        return prod(1 - self.chance_holds(seat, card) for card in cards)

    @cached_property
    def _holders(self) -> dict[Suit, list[Seat]]:
        others = (self.partner, *self.opponents)
        return {suit: [seat for seat in others if suit not in self.voids[seat]] for suit in SUITS}


def _by_suit(cards: tuple[Card, ...]) -> dict[Suit, list[Card]]:
    """No-trump is a suit with no cards, so that nothing needs to ask whether there are trumps."""
    return {suit: [card for card in cards if card[0] == suit] for suit in TRUMPS}
