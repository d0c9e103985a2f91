"""Who dealt, and who got which cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Self

from msgspec import Struct

from tarneeb.rules.cards import DECK, SEATS, TRICKS, Card, Seat, in_order
from tarneeb.rules.diagrams import Diagram, Place
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.notation import (
    PBN_SEATS,
    read_card,
    read_hand,
    read_pbn_deal,
    read_seat,
    write_hand,
)


class Deal(Struct, frozen=True, gc=False):
    """Who dealt, and who got which cards.

    Attributes:
        dealer: The seat that dealt.
        hands: By seat, the 13 cards dealt.
        turned: The dealer's last card, which some games show to all.

    >>> deal = Deal.shuffled(Random(1))
    >>> Deal.read(deal.dealer, deal.written(), deal.turned) == deal
    True
    """

    dealer: Seat
    hands: tuple[tuple[Card, ...], ...]
    turned: Card | None = None

    def __post_init__(self) -> None:
        if len(self.hands) != len(SEATS):
            raise UnreadableError(f"a deal has four hands, not {len(self.hands)}")
        for seat, hand in enumerate(self.hands):
            if len(hand) != TRICKS:
                raise UnreadableError(f"seat {seat} has {len(hand)} cards, not 13")
        if missing := set(DECK).difference(*self.hands):
            card, times = Counter(card for hand in self.hands for card in hand).most_common(1)[0]
            twice = f"{card} is dealt more than once and " if times > 1 else ""
            raise UnreadableError(f"{twice}{in_order(missing)[0]} is missing")
        if self.turned is not None and self.turned not in self.hands[self.dealer]:
            raise UnreadableError(f"the turned card {quoted(self.turned)} is not the dealer's")

    @classmethod
    def read(
        cls,
        dealer: Seat | str,
        hands: str | Iterable[str | Sequence[Card]],
        turned: Card | None = None,
    ) -> Self:
        """From four written hands, such as `AK5.QT2..9876543`, or from a whole PBN deal.

        PBN's North, West, South and East are seats 0 to 3, and its dealer may be `N` and so on.
        """
        if isinstance(hands, str):
            hands = read_pbn_deal(hands)
            if isinstance(dealer, str):
                dealer = PBN_SEATS.get(dealer.strip().upper(), dealer)
        if not isinstance(hands, Iterable):
            raise UnreadableError(f"a deal is a list of four hands, not {quoted(hands)}")
        last = None if turned is None else read_card(turned)
        return cls(read_seat(dealer, "the dealer"), tuple(map(read_hand, hands)), last)

    @classmethod
    def from_deck(cls, dealer: Seat, deck: Sequence[Card]) -> Self:
        """Deals 52 cards in blocks of 13, starting on the dealer's right."""
        if len(deck) != len(DECK):
            raise UnreadableError(f"a deck has 52 cards, not {len(deck)}")
        return cls._dealt(dealer, [*map(read_card, deck)])

    @classmethod
    def shuffled(cls, rng: Random, dealer: Seat | None = None) -> Self:
        """A random deal, by a random dealer unless one is given."""
        if not isinstance(rng, Random):
            raise UnreadableError(f"cards are shuffled by a random.Random, not {quoted(rng)}")
        deck = list(DECK)
        rng.shuffle(deck)
        return cls._dealt(rng.randrange(4) if dealer is None else dealer, deck)

    @classmethod
    def _dealt(cls, dealer: Seat, deck: Sequence[Card]) -> Self:
        dealer = read_seat(dealer, "the dealer")
        starts = [(seat - dealer - 1) % 4 * TRICKS for seat in SEATS]
        return cls(dealer, tuple([in_order(deck[at : at + TRICKS]) for at in starts]), deck[-1])

    def written(self) -> list[str]:
        """The four hands as text, which `read` takes."""
        return [write_hand(hand) for hand in self.hands]

    def __repr__(self) -> str:
        return f"Deal.read({self.dealer}, {self.written()}, {self.turned!r})"

    def __str__(self) -> str:
        return self._diagram().text()

    def _repr_html_(self) -> str:
        return self._diagram().html()

    def _diagram(self) -> Diagram:
        return Diagram(f"Dealt by seat {self.dealer}", [Place((), hand) for hand in self.hands])
