"""Reasons for a sure trick that settles a bid, whether it is led or played to."""

from tarneeb.coach.reasons.card import CardChoice
from tarneeb.coach.reasons.point import Point


def _secures(c: CardChoice) -> bool:
    return c.is_sure and not c.partner_is_sure


DECIDING: tuple[Point[CardChoice], ...] = (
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
)
