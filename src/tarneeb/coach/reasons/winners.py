"""Reasons for a sure trick, whether it is led or played to."""

from tarneeb.coach.reasons.card import CardChoice
from tarneeb.coach.reasons.point import Point
from tarneeb.rules.claims import sure_card


def _secures(c: CardChoice) -> bool:
    return c.is_sure and not c.partner_is_sure


def _takes_the_rest(c: CardChoice) -> bool:
    return len(c.facts.view.hand) > 1 and sure_card(c.facts.view) in [e.card for e in c.equals]


DECIDING: tuple[Point[CardChoice], ...] = (
    Point(
        "dealer_must_follow",
        lambda c: _secures(c) and c.turned,
        "{card} is sure to win: the dealer still holds the turned {turned}, and so cannot trump.",
        "ورقة {card} مضمونة: ما زالت {turned} المكشوفة مع الموزّع، فلا يقدر أن يقطع.",
    ),
    Point(
        "makes_contract",
        lambda c: c.team_need == 1 and not c.defending and _secures(c),
        "One more trick makes your bid, and no opponent can beat {card}.",
        "تنقصكم لمّة واحدة لتجيبوا الطلب، ولا يقدر الخصم على {card}.",
    ),
    Point(
        "sets_contract",
        lambda c: c.team_need == 1 and c.defending and _secures(c),
        "One more trick defeats their bid, and no opponent can beat {card}.",
        "لمّة واحدة تُسقط طلبهم، ولا يقدر الخصم على {card}.",
    ),
    Point(
        "makes_own_bid",
        lambda c: c.need == 1 and c.is_sure,
        "You need one more trick for your bid, and no opponent can beat {card}.",
        "تنقصك لمّة واحدة لتجيب طلبك، ولا يقدر الخصم على {card}.",
    ),
    Point(
        "breaks_own_bid",
        lambda c: c.their_need == c.facts.tricks_left and _secures(c),
        "An opponent needs every trick that is left, so winning with {card} defeats their bid.",
        "أحد الخصمين يحتاج إلى كل اللمّات الباقية، فإن ربحت بورقة {card} سقط طلبه.",
    ),
    Point(
        "takes_the_rest",
        _takes_the_rest,
        "Play {card}, and every trick that is left is yours, however the other cards lie.",
        "العب {card}، واللمّات الباقية كلها لك كيفما توزّع الورق.",
    ),
    Point(
        "nears_defeat",
        lambda c: c.defending and 1 < c.team_need <= min(3, c.facts.tricks_left) and _secures(c),
        "You need {team_need} more tricks to defeat their bid, and {card} is sure to take one.",
        "ينقصكم {team_need} من اللمّات لتُسقطوا طلبهم، و{card} تضمن واحدة.",
    ),
)
