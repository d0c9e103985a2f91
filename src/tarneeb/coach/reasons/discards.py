"""Reasons for and against a discard: a card of neither the suit led nor trumps."""

from tarneeb.bots.rule.signals import HIGHEST_LOW_CARD, signal_due
from tarneeb.coach.reasons.card import CardChoice
from tarneeb.coach.reasons.leads import makes_void
from tarneeb.coach.reasons.point import Point
from tarneeb.rules.cards import RANK


def _signals(c: CardChoice) -> bool:
    low = c.is_lowest and c.above and RANK[c.card] <= HIGHEST_LOW_CARD
    in_time = c.facts.tricks_left > 3
    return bool(low) and in_time and c.at_top.is_master and signal_due(c.facts.view)


DISCARDS: tuple[Point[CardChoice], ...] = (
    Point(
        "throws_master",
        lambda c: c.discards and c.is_master and c.out,
        "Nobody else has a {suit} above {card}: it is too good to throw away.",
        "ليس مع غيرك {suit} أعلى من {card}، فخسارةٌ أن ترميها.",
        fault=True,
    ),
    Point(
        "gives_signal",
        _signals,
        "Your first discard on trumps is a signal: {card} asks for {suit}, where you hold {top}.",
        "أول ورقة ترميها على الطرنيب تعليم: {card} تطلب من شريكك {suit}، ومعك منه {top}.",
    ),
    Point(
        "unguards_honour",
        lambda c: c.discards and c.is_guard,
        "Throwing {card} leaves your {top} short of a guard while {highest_out} is still out.",
        "رميُ {card} يترك {top} بلا حماية كافية، و{highest_out} لم تنزل بعد.",
        fault=True,
    ),
    Point(
        "keeps_guard",
        lambda c: c.discards and c.is_low and not c.is_guard and c.guarded,
        "Throw {card}, and keep your {guarded} guarded.",
        "ارمِ {card}، وأبقِ {guarded} محميّة.",
        thrift=True,
    ),
    Point(
        "makes_void",
        lambda c: c.discards and c.is_low and makes_void(c),
        "Throw {card}, your last {suit}, and you can trump that suit next time.",
        "ارمِ {card}، آخر {suit} معك، لتقطع هذا اللون في المرة القادمة.",
    ),
)
