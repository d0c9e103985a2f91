"""Reasons for and against a card on someone else's lead, the most telling first."""

from tarneeb.coach.reasons.card import CardChoice
from tarneeb.coach.reasons.discards import DISCARDS
from tarneeb.coach.reasons.point import Point
from tarneeb.coach.reasons.winners import DECIDING


def _has_cheaper(c: CardChoice) -> bool:
    return any(other.cost < c.cost and other not in c.equals for other in c.choices)


def _cheapest_sure(c: CardChoice) -> bool:
    return c.is_sure and not any(other.is_sure and other.cost < c.cost for other in c.choices)


def _cheapest_to_beat(c: CardChoice) -> bool:
    return c.takes_from_them and not any(o.beats and o.cost < c.cost for o in c.choices)


def _may_be_topped(c: CardChoice) -> bool:
    return bool(c.above) and any(
        c.facts.chance_holds(seat, c.highest_out) for seat in c.later_opponents
    )


FOLLOWS: tuple[Point[CardChoice], ...] = (
    Point(
        "leaves_to_partner",
        lambda c: c.facts.partner_is_winning and c.partner_need and not c.need and not c.beats,
        "Leave the trick to your partner: their bid needs {partner_need} more, and yours has no "
        "use for it.",
        "اترك اللمّة لشريكك: ينقص طلبَه {partner_need}، وطلبك لا يستفيد منها.",
    ),
    Point(
        "takes_from_partner",
        lambda c: c.facts.partner_is_winning and c.need and not c.partner_need and c.beats,
        "Overtake your partner: your bid needs {need} more, and theirs has no use for the trick.",
        "اعلُ على شريكك: ينقص طلبَك {need}، وطلبه لا يستفيد من اللمّة.",
    ),
    Point(
        "trumps_partner",
        lambda c: c.partner_is_sure and c.ruffs and c.beats,
        "Your partner's {winning} already wins the trick: there is no need to trump it.",
        "اللمّة لشريكك بورقة {winning}، فلا داعي لقطعها.",
        fault=True,
    ),
    Point(
        "wastes_honour",
        lambda c: c.suit == c.led and not c.beats and c.at_least("J") and _has_cheaper(c),
        "{winning} already beats {card}, so keep it for later.",
        "ورقة {winning} تغلب {card}، فاحتفظ بها لوقتها.",
        fault=True,
    ),
    Point(
        "undertrumps",
        lambda c: c.ruffs and not c.beats,
        "{card} cannot beat {winning}, so it throws a trump away.",
        "ورقة {card} لا تغلب {winning}، فيضيع طرنيبك بلا فائدة.",
        fault=True,
    ),
    *DECIDING,
    Point(
        "overtrumps",
        lambda c: c.ruffs and c.takes_from_them and c.winning[0] == c.suit,
        "You have no {led}, so you can overtrump {winning} with {card}.",
        "ليس معك {led}، فاقطع فوق {winning} بورقة {card}.",
    ),
    Point(
        "ruffs",
        lambda c: c.ruffs and c.takes_from_them and c.winning[0] != c.suit,
        "You have no {led}, so you can trump their {winning} with {card}.",
        "ليس معك {led}، فاقطع {winning} بورقة {card}.",
    ),
    Point(
        "cheapest_winner",
        lambda c: _cheapest_sure(c) and not c.partner_is_sure,
        "{card} is your cheapest card that is sure to win the trick.",
        "ورقة {card} أصغر ورقة معك تضمن اللمّة.",
    ),
    *DISCARDS,
    Point(
        "partner_wins",
        lambda c: c.partner_is_sure and c.is_low,
        "Your partner's {winning} already wins the trick, so play low.",
        "اللمّة لشريكك بورقة {winning}، فالعب ورقة صغيرة.",
        thrift=True,
    ),
    Point(
        "partner_ahead",
        lambda c: c.facts.partner_is_winning and not c.partner_is_sure and c.is_low,
        "Your partner's {winning} is winning so far, so save your better cards.",
        "ورقة شريكك {winning} هي الأقوى حتى الآن، فوفّر أوراقك الأكبر.",
        thrift=True,
    ),
    Point(
        "cannot_win",
        lambda c: (
            c.is_low and not c.facts.partner_is_winning and not any(o.beats for o in c.choices)
        ),
        "You cannot beat {winning}, so give up only a low card.",
        "ليس معك ما يغلب {winning}، فتخلَّ عن ورقة صغيرة.",
        thrift=True,
    ),
    Point(
        "plays_master",
        lambda c: c.suit == c.led and c.beats and c.is_master and not c.partner_is_sure,
        "Go up with {card}: nobody else has a higher {suit}.",
        "العب {card}: ليس مع غيرك {suit} أعلى منها.",
    ),
    Point(
        "third_hand_high",
        lambda c: c.place == 3 and c.beats and c.at_top in c.equals and not c.partner_is_sure,
        "Third hand plays high: the last player must beat {card} to take the trick.",
        "الثالث يلعب الكبير: لن يأخذ الأخير اللمّة إلا إذا غلب {card}.",
    ),
    Point(
        "risks_honour",
        lambda c: c.suit == c.led and c.beats and c.at_least("Q") and _may_be_topped(c),
        "It risks your {card}: an opponent plays after you, and may hold {highest_out}.",
        "تخاطر بورقة {card}: بعدك خصم قد تكون معه {highest_out}.",
        fault=True,
    ),
    Point(
        "second_hand_low",
        lambda c: c.place == 2 and c.suit == c.led and c.is_lowest and c.at_top not in c.equals,
        "Second hand plays low: your partner is still to play, and you keep {top}.",
        "الثاني يلعب الصغير: شريكك لم يلعب بعد، وتبقى معك {top}.",
        thrift=True,
    ),
    Point(
        "denies_opponent",
        lambda c: c.takes_from_them and c.winner_need,
        "Beat {winning}: the opponent who played it still needs {winner_need} for their bid.",
        "اغلب {winning}: الخصم الذي لعبها ينقص طلبَه {winner_need}.",
    ),
    Point(
        "just_enough",
        _cheapest_to_beat,
        "{card} is your lowest card that beats {winning}.",
        "ورقة {card} أصغر ورقة معك تغلب {winning}.",
    ),
    Point(
        "beats_them",
        lambda c: c.takes_from_them,
        "{card} beats {winning}, so the opponents do not get the trick for free.",
        "ورقة {card} تغلب {winning}، فلا يأخذ الخصم اللمّة بلا ثمن.",
    ),
    Point(
        "weak_suit",
        lambda c: c.discards and c.is_low and c.at_top.above > 1 and not c.at_top.at_least("Q"),
        "You have no ace, king or queen in {suit}, so {card} is easy to spare.",
        "ليس معك أص ولا شايب ولا بنت من {suit}، فاستغنِ عن {card}.",
    ),
    Point(
        "saves_trumps",
        lambda c: c.discards and any(other.ruffs for other in c.choices),
        "Throwing {card} keeps all your trumps for later tricks.",
        "رميُ {card} يُبقي طرنيبك كلّه للّمّات القادمة.",
    ),
)
