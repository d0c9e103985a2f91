"""Cards, hands and actions as text. We write one form and read the usual others."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral
from string import digits
from typing import SupportsIndex, TypeGuard

from tarneeb.rules.calls import CALLS, DOUBLE, REDOUBLE
from tarneeb.rules.cards import (
    NO_TRUMP,
    PASS,
    RANK,
    SEATS,
    SUIT_NAMES,
    SUITS,
    TRUMPS,
    Action,
    Card,
    Phase,
    Seat,
    Trump,
    in_order,
)
from tarneeb.rules.errors import UnreadableError, quoted

_SUIT_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC")
PBN_SEATS = {"N": 0, "W": 1, "S": 2, "E": 3}
_PBN_DEAL = re.compile(r'(?:\[ ?Deal ?)?["“]?([NESW]) ?:([^"”\]]*)["”]? ?]?', re.IGNORECASE)
_CALL_WORDS = {text.upper(): text for text in CALLS} | {
    "باس": PASS,
    "X": DOUBLE.text,
    "دبل": DOUBLE.text,
    "XX": REDOUBLE.text,
}
_TRUMP_WORDS = (
    {trump: trump for trump in TRUMPS}
    | {name.upper(): suit for suit, name in SUIT_NAMES.items()}
    | dict.fromkeys(["N", "NOTRUMP", "NO-TRUMP"], NO_TRUMP)
)


def plain(text: str) -> str:
    """The text with ASCII digits, and without the spaces and invisible marks that pasting adds."""
    if text.isascii() and text.isprintable():
        return str(text).replace(" ", "")
    return "".join(
        str(unicodedata.decimal(char)) if char.isdecimal() else char
        for char in unicodedata.normalize("NFKC", text)
        if not char.isspace() and unicodedata.category(char) not in ("Cf", "Mn")
    )


def spelled(value: object) -> str:
    """One spelling for 41, 41.0, "41" and "٤١", and for true and "True"."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return plain(str(value)).lower() if isinstance(value, str | int) else ""


def suggestion(word: object, known: Mapping[str, object]) -> str:
    """What to tell someone who gave a name that is not among the known ones."""
    from difflib import get_close_matches  # Slow to import, and only mistakes need it.

    near = get_close_matches(spelled(word)[:40], list(known), n=1)
    return f"did you mean {near[0]}?" if near else f"choose from {', '.join(known)}"


def printable(text: str) -> str:
    """Someone's text, without the control characters that a terminal would act on."""
    return "".join(char for char in text if char.isprintable() or char in "\u200c\u200d")


def is_whole(number: object) -> TypeGuard[SupportsIndex]:
    """NumPy's integers count, and True does not."""
    return type(number) is int or (isinstance(number, Integral) and not isinstance(number, bool))


def read_whole(number: object, name: str, least: int | None = None) -> int:
    """An argument that a program gave."""
    if is_whole(number) and (least is None or int(number) >= least):
        return int(number)
    bound = "" if least is None else f" from {least} up"
    raise UnreadableError(f"{name} is a whole number{bound}, not {quoted(number)}")


def read_seat(seat: object, name: str = "a seat") -> Seat:
    if is_whole(seat) and seat in SEATS:
        return int(seat)
    raise UnreadableError(f"{name} is 0, 1, 2 or 3, not {quoted(seat)}")


def _letters(text: str) -> str:
    return plain(text).upper().translate(_SUIT_SIGNS)


def _card(letters: str) -> Card | None:
    if letters in RANK:
        return letters
    letters = letters.replace("10", "T")
    return next((card for card in (letters, letters[::-1]) if card in RANK), None)


def read_card(text: object) -> Card:
    """`SA`, `as`, `10h`, `H10`, `A♠` or `♠A`."""
    if isinstance(text, str) and (card := text if text in RANK else _card(_letters(text))):
        return str(card)
    raise UnreadableError(f"{quoted(text)} is not a card; write the suit then the rank, like SA")


def _call(letters: str) -> Action | None:
    if len(letters) == 2 and letters.isdecimal():
        letters = letters.removeprefix("0")
    number = letters[: len(letters) - len(trump := letters.lstrip(digits))]
    return _CALL_WORDS.get(number + _TRUMP_WORDS.get(trump, trump) if number else letters)


def _trump(letters: str) -> Trump | None:
    return _TRUMP_WORDS.get(letters)


_READERS: Mapping[Phase, tuple[Callable[[str], Action | None], ...]] = {
    "bid": (_call, _trump, _card),
    "trump": (_trump, _card, _call),
    "play": (_card, _trump, _call),
    "over": (_card, _trump, _call),
}


def read_action(text: object, phase: Phase) -> Action:
    """An action in its strict form. `7S` is a bid in the bidding, and a card in the play.

    An action of another phase is read too, so that the rules can say why it is not allowed.
    """
    if isinstance(text, float) and text.is_integer():
        text = int(text)
    if isinstance(text, str) or is_whole(text):
        letters = _letters(str(text))
        for read in _READERS[phase]:
            if action := read(letters):
                return action
    raise UnreadableError(f"{quoted(text)} is not a call, a suit or a card")


def read_hand(text: object) -> tuple[Card, ...]:
    """A hand as in PBN, spades to clubs: `AK5.QT2..9876543`. A list of cards will do too."""
    if isinstance(text, list | tuple):
        return in_order(map(read_card, text))
    suits = _letters(text).replace("10", "T").split(".") if isinstance(text, str) else []
    cards = [
        suit + rank for suit, ranks in zip(SUITS, suits, strict=False) for rank in ranks.strip("-")
    ]
    if len(suits) != len(SUITS) or any(card not in RANK for card in cards):
        raise UnreadableError(f"{quoted(text)} is not a hand; write it like AK5.QT2..9876543")
    return in_order(cards)


def write_hand(cards: Iterable[Card]) -> str:
    ordered = in_order(cards)
    return ".".join("".join(card[1] for card in ordered if card[0] == suit) for suit in SUITS)


def read_pbn_deal(text: str) -> list[tuple[Card, ...]]:
    """By our seats, the hands of a PBN deal or `Deal` tag. One hand may be left out as `-`."""
    if not (found := _PBN_DEAL.fullmatch(printable(" ".join(text.split())))):
        how = "a deal is a list of four hands, or PBN that begins with a seat, like N:AK5…"
        raise UnreadableError(f"{how}; not {quoted(text)}")
    written = found[2].split()
    if len(written) != len(SEATS):
        raise UnreadableError(f"a deal has four hands, not {len(written)}")
    if written.count("-") > 1:
        raise UnreadableError("a deal may leave out only one hand")
    hands = [() if hand == "-" else read_hand(hand) for hand in written]
    rest = in_order(set(RANK).difference(*hands))
    # PBN goes clockwise, and we go the other way.
    return [hands[(PBN_SEATS[found[1].upper()] - seat) % 4] or rest for seat in SEATS]
