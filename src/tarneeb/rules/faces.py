"""Cards for people to look at. The rules use plain strings, which these equal."""

from collections.abc import Iterable
from typing import Self

from tarneeb.rules.cards import RANK, SUITS, in_order
from tarneeb.rules.notation import read_card, read_hand

SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
RED = ("H", "D")

# Notebooks drop style sheets, and may be dark, so each face brings its own colours.
_FACE = (
    "display:inline-block;width:26px;margin:1px;padding:5px 0;border:1px solid #b9b09c;"
    "border-radius:5px;background:#fdfaf2;text-align:center;font:600 15px/1.15 sans-serif;color:"
)


class Card(str):
    """A card, read from any usual spelling. It equals the plain string that the rules use.

    >>> Card("10h") == "HT", Card("10h").face
    (True, '10♥')
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        return super().__new__(cls, read_card(text))

    @property
    def suit(self) -> str:
        """`S`, `H`, `D` or `C`."""
        return self[0]

    @property
    def rank(self) -> int:
        """From 2 to 14, the ace."""
        return RANK[self]

    @property
    def face(self) -> str:
        """As players write it: `10♥`."""
        return index_of(self) + SIGNS[self.suit]

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"

    def _repr_html_(self) -> str:
        ink = "#b8322f" if self.suit in RED else "#2b2620"
        # U+FE0E keeps a phone from drawing the suit as an emoji.
        return f'<span style="{_FACE}{ink}">{index_of(self)}<br>{SIGNS[self.suit]}\ufe0e</span>'


class Cards(tuple[Card, ...]):
    """Cards in a hand's order, from any collection of them, `AK5.QT2..98` or `as 10h`.

    >>> print(Cards("as 10h 5s"))
    ♠ A 5  ♥ 10  ♦ -  ♣ -
    """

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[str] = ()) -> Self:
        if isinstance(cards, str) and "." not in cards:
            cards = cards.replace(",", " ").split()
        read = read_hand(cards) if isinstance(cards, str) else in_order(map(read_card, cards))
        return super().__new__(cls, map(Card, read))

    def __repr__(self) -> str:
        return f"Cards({list(map(str, self))})"

    def __str__(self) -> str:
        ranks = {suit: [index_of(card) for card in self if card.suit == suit] for suit in SUITS}
        return "  ".join(f"{SIGNS[suit]} {' '.join(ranks[suit]) or '-'}" for suit in SUITS)

    def _repr_html_(self) -> str:
        return "".join(card._repr_html_() for card in self)


def index_of(card: str) -> str:
    return card[1].replace("T", "10")


def spoken(action: str) -> str:
    """Any action as players write it: `10♥`, `♠`, `7`, `8♦` or `pass`."""
    if action[:1].isdigit():
        return action[:-1] + SIGNS.get(action[-1], action[-1])
    return Card(action).face if action in RANK else SIGNS.get(action, action)
