"""Cards, suits and seats. A card is a string, its suit then its rank: `SA`, `HT`, `D2`."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

Card: TypeAlias = str
Suit: TypeAlias = str
Trump: TypeAlias = str  # A suit, or `NO_TRUMP`.
Action: TypeAlias = str  # A call, a trump or a card, as text.
Seat: TypeAlias = int
SeatAction: TypeAlias = tuple[Seat, Action]
Play: TypeAlias = tuple[Seat, Card]
Phase: TypeAlias = Literal["bid", "trump", "play", "over"]

SEATS = (0, 1, 2, 3)
SUITS: tuple[Suit, ...] = ("S", "H", "D", "C")
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANKS = "AKQJT98765432"
DECK: tuple[Card, ...] = tuple(suit + rank for suit in SUITS for rank in RANKS)
RANK: dict[Card, int] = {card: 14 - RANKS.index(card[1]) for card in DECK}
TRICKS = 13
PASS = "pass"
NO_TRUMP: Trump = "NT"
TRUMPS: tuple[Trump, ...] = (*SUITS, NO_TRUMP)
TEAMS = ((0, 2), (1, 3))

_PLACE = {card: place for place, card in enumerate(DECK)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Spades to clubs, high to low."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def right_of(seat: Seat) -> Seat:
    """The next to act: everything goes counterclockwise."""
    return (seat + 1) % 4


def round_from(seat: Seat) -> tuple[Seat, ...]:
    """The four seats in turn, beginning with this one."""
    return SEATS[seat:] + SEATS[:seat]


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def team_of(seat: Seat) -> int:
    return seat % 2
