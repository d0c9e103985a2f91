"""Reasons for naming a trump."""

from dataclasses import dataclass

from tarneeb.bots.rule.counting import count_tricks, stopped_suits
from tarneeb.coach.reasons.point import Point
from tarneeb.rules.cards import NO_TRUMP, SUITS, Card, Trump


@dataclass(frozen=True, slots=True)
class TrumpChoice:
    hand: tuple[Card, ...]
    suit: Trump

    @property
    def others(self) -> list["TrumpChoice"]:
        return [TrumpChoice(self.hand, suit) for suit in SUITS if suit != self.suit]

    @property
    def length(self) -> int:
        return sum(card[0] == self.suit for card in self.hand)

    @property
    def count(self) -> float:
        return round(count_tricks(self.hand, self.suit).total, 1)

    @property
    def stopped(self) -> int:
        return len(stopped_suits(self.hand))


TRUMPS: tuple[Point[TrumpChoice], ...] = (
    Point(
        "needs_no_trumps",
        lambda t: t.suit == NO_TRUMP and t.stopped >= 3,
        "You have a guarded honour in {stopped} suits, and with no trumps no winner can be ruffed.",
        "معك ورقة كبيرة محميّة في {stopped} ألوان، وبدون طرنيب لا تُقطع لك ورقة رابحة.",
    ),
    Point(
        "needs_trumps",
        lambda t: t.suit == NO_TRUMP and t.stopped < 3,
        "You can stop only {stopped} of the four suits, and with no trumps the others may run.",
        "تقدر أن توقف {stopped} فقط من الألوان الأربعة، وبدون طرنيب قد يسحب الخصم الباقي.",
        fault=True,
    ),
    Point(
        "longest_suit",
        lambda t: all(t.length > other.length for other in t.others),
        "{suit} is your longest suit, with {length} cards.",
        "لون {suit} أطول ألوانك، ومعك منه {length}.",
    ),
    Point(
        "most_tricks",
        lambda t: t.suit != NO_TRUMP and all(t.count > other.count for other in t.others),
        "Your hand counts the most tricks with {suit} as trumps: about {count:.1f}.",
        "تعطي يدك أكثر اللمّات حين يكون الطرنيب {suit}: نحو {count:.1f}.",
    ),
    Point(
        "none_longer",
        lambda t: all(t.length >= other.length for other in t.others),
        "You hold {length} cards in {suit}, and no suit of yours is longer.",
        "معك {length} من {suit}، وليس في يدك لون أطول منه.",
    ),
)
