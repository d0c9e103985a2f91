"""Reasons for and against a card on someone else's lead, the most telling first."""

from tarneeb.coach.reasons.card import CardChoice
from tarneeb.coach.reasons.discards import DISCARDS
from tarneeb.coach.reasons.no_trump import NO_TRUMP_FOLLOWS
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


def _is_longest_discard(c: CardChoice) -> bool:
    return all(o.length < c.length for o in c.choices if o.discards and o.suit != c.suit)


def _unblocks(c: CardChoice) -> bool:
    partners = c.facts.trick[0][0] == c.facts.partner and c.suit == c.led
    spare = not c.is_trump and not c.at_least("Q") and not c.need and len(c.equals) == 1
    return partners and spare and c.facts.may_hold(c.facts.partner, c.suit)


def _covers(c: CardChoice) -> bool:
    return c.place == 2 and c.suit == c.led and c.beats and c.at_least("9")


def _finesses(c: CardChoice) -> bool:
    tenace = c.suit == c.led and c.at_top not in c.equals and c.above <= c.at_top.above + 1
    return c.place == 3 and c.beats and tenace and c.at_least("T") and not c.is_sure


def _gets_out_of_the_way(c: CardChoice) -> bool:
    return c.helping and not c.beats and c.at_top in c.equals and c.above <= 1 and _has_cheaper(c)


def _holds_back(c: CardChoice) -> bool:
    return c.place > 2 and c.suit == c.led and not c.beats and c.at_top.beats


def _ducks_to_deny(c: CardChoice) -> bool:
    harmless = not c.facts.partner_is_winning and not c.winner_need and not c.need
    keeps_winner = c.suit == c.led and c.at_top.beats and c.at_top.is_master
    return bool(harmless and c.their_need and not c.beats and keeps_winner)


FOLLOWS: tuple[Point[CardChoice], ...] = (
    Point(
        "gets_out_of_the_way",
        _gets_out_of_the_way,
        "Your bid needs nothing more. Shed {card}, or it may take a trick that your partner needs.",
        "طلبك لا يحتاج إلى المزيد. تخلّص من {card}، وإلا فقد تأخذ لمّة يحتاجها شريكك.",
    ),
    Point(
        "ducks_to_deny",
        _ducks_to_deny,
        "That opponent has no use for the trick. Keep {top} for the one who needs {their_need}.",
        "هذا الخصم لا يستفيد من اللمّة. احتفظ بورقة {top} للخصم الذي ينقصه {their_need}.",
    ),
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
        "needs_it_more",
        lambda c: c.facts.partner_is_winning and c.beats and c.need > c.partner_need > 0,
        "Take the trick yourself: your bid needs {need} more, and your partner's {partner_need}.",
        "خذ اللمّة أنت: ينقص طلبَك {need}، وطلبَ شريكك {partner_need}.",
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
    *NO_TRUMP_FOLLOWS,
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
        lambda c: _cheapest_sure(c) and not c.partner_is_sure and not c.turned,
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
        "overtakes_partner",
        lambda c: (
            c.partner_is_sure and c.beats and c.suit == c.led and not c.need and _has_cheaper(c)
        ),
        "Your partner's {winning} already wins the trick, so {card} is spent for nothing.",
        "اللمّة لشريكك بورقة {winning}، فتضيع {card} بلا فائدة.",
        fault=True,
    ),
    Point(
        "finesses",
        _finesses,
        "Try {card}: it may be high enough, and you keep {top} for another trick.",
        "جرّب {card}: قد تكفي، وتبقى معك {top} للمّة أخرى.",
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
        "saves_top_trump",
        lambda c: c.is_trump and c.suit == c.led and c.is_low and c.at_top.is_master,
        "Keep {top} for later: the best trump takes a trick whenever you play it.",
        "احتفظ بورقة {top}: أعلى طرنيب يأخذ لمّته متى لعبته.",
        thrift=True,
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
        "forces_higher",
        lambda c: _covers(c) and not c.may_be_ruffed and not c.is_sure,
        "Cover with {card}, so that the next opponent cannot win the trick cheaply.",
        "غطِّ بورقة {card}، كي لا يربح الخصم التالي اللمّة بورقة رخيصة.",
    ),
    Point(
        "unblocks",
        lambda c: not c.beats and c.length == 2 and c.card == c.top and _unblocks(c),
        "Play {card}, the higher of your two, so that it cannot get in your partner's way later.",
        "العب {card}، أعلى ورقتيك، كي لا تقف في طريق شريكك لاحقًا.",
    ),
    Point(
        "sheds_singleton",
        lambda c: c.discards and c.length == 1 and c.above and c.facts.mine[c.facts.trump],
        "{card} is your last {suit} and no winner. Once it is gone, you can trump that suit.",
        "ورقة {card} آخر {suit} معك، وليست رابحة. ومتى رميتها قدرت أن تقطع هذا اللون.",
    ),
    Point(
        "throws_from_length",
        lambda c: c.discards and c.is_low and c.length > 2 and _is_longest_discard(c),
        "You have more of {suit} than of any other side suit, so it can best spare {card}.",
        "معك من {suit} أكثر من أي لون آخر غير الطرنيب، فهو الأقدر على الاستغناء عن {card}.",
    ),
    Point(
        "spare_length",
        lambda c: c.discards and 0 < c.out < c.length,
        "You hold more of {suit} than the other three together, so you can spare {card}.",
        "معك من {suit} أكثر مما مع الثلاثة الآخرين، فاستغنِ عن {card}.",
    ),
    Point(
        "lets_partner_run",
        lambda c: _holds_back(c) and c.facts.partner_is_winning,
        "Let your partner's {winning} try for the trick, and keep {top} for another.",
        "اترك ورقة شريكك {winning} تجرّب حظها، واحتفظ بورقة {top} للمّة أخرى.",
        thrift=True,
    ),
    Point(
        "bides_time",
        lambda c: _holds_back(c) and not c.facts.partner_is_winning,
        "Do not hurry to beat {winning}: keep {top} for a later round of {suit}.",
        "لا تستعجل على {winning}: احتفظ بورقة {top} لدورة لاحقة من {suit}.",
        thrift=True,
    ),
    Point(
        "saves_trumps",
        lambda c: c.discards and any(other.ruffs for other in c.choices),
        "Throwing {card} keeps all your trumps for later tricks.",
        "رميُ {card} يُبقي طرنيبك كلّه للّمّات القادمة.",
    ),
)
