"""Reasons for and against a lead, the most telling first."""

from tarneeb.bots.rule.signals import asked_suit, opened_suit
from tarneeb.coach.reasons.card import CardChoice
from tarneeb.coach.reasons.point import Point
from tarneeb.coach.reasons.winners import DECIDING


def _draws(c: CardChoice) -> bool:
    return c.is_trump and c.facts.opponents_may_have_trumps


def _partner_may_follow(c: CardChoice) -> bool:
    return c.facts.may_hold(c.facts.partner, c.suit)


def _side_master(c: CardChoice) -> bool:
    return not c.is_trump and c.is_master


def _heads_sequence(c: CardChoice) -> bool:
    return c.above == 1 and len(c.equals) > 1 and c.at_top in c.equals


def _longest_side_suit(c: CardChoice) -> bool:
    sides = (len(cards) for suit, cards in c.facts.mine.items() if suit != c.facts.trump)
    return not c.is_trump and c.length >= 4 and sum(length >= c.length for length in sides) == 1


def makes_void(c: CardChoice) -> bool:
    return not c.is_trump and c.length == 1 and c.out > 3 and bool(c.facts.mine[c.facts.trump])


LEADS: tuple[Point[CardChoice], ...] = (
    Point(
        "draws_partners_trumps",
        lambda c: c.is_trump and c.out and not c.facts.opponents_may_have_trumps,
        "The opponents have no trumps left, so {card} draws only your partner's.",
        "لم يبقَ مع الخصم طرنيب، فلن تسحب {card} إلا طرنيب شريكك.",
        fault=True,
    ),
    *DECIDING,
    Point(
        "answers_signal",
        lambda c: asked_suit(c.facts.view, c.facts.partner) == c.suit and _partner_may_follow(c),
        "Answer your partner's signal: their low discard on a trump lead asked for {suit}.",
        "لبِّ تعليم شريكك: رمى ورقة صغيرة على الطرنيب ليطلب {suit}.",
    ),
    Point(
        "draws_trumps",
        lambda c: _draws(c) and c.is_master,
        "Draw trumps with {card}: nothing beats it, and the others still hold {out}.",
        "اسحب الطرنيب بورقة {card}: لا شيء يعلو عليها، وما زال مع الآخرين {out} منه.",
    ),
    Point(
        "sure_winner",
        lambda c: c.is_sure,
        "Cash {card}: no opponent can beat it.",
        "خذ لمّة مضمونة: لا يقدر الخصم على {card}.",
    ),
    Point(
        "gives_ruff",
        lambda c: not c.is_trump and c.above and c.facts.will_ruff(c.facts.partner, c.suit),
        "Your partner has no {suit} left, and may be able to trump it.",
        "لم يبقَ مع شريكك {suit}، وقد يقطعه بالطرنيب.",
    ),
    Point(
        "leads_into_ruff",
        lambda c: not c.is_trump and c.may_be_ruffed,
        "An opponent has no {suit} left, and may trump {card}.",
        "أحد الخصمين ليس معه {suit}، وقد يقطع {card} بالطرنيب.",
        fault=True,
    ),
    Point(
        "cashes_master",
        lambda c: _side_master(c) and not c.may_be_ruffed,
        "Nobody else has a {suit} above {card}, so it wins unless it is trumped.",
        "ليس مع غيرك {suit} أعلى من {card}، فهي تربح ما لم تُقطع.",
    ),
    Point(
        "returns_trumps",
        lambda c: _draws(c) and c.facts.declarer == c.facts.partner,
        "Your partner chose trumps: leading one helps to draw the opponents'.",
        "شريكك اختار الطرنيب، فالعبه لتساعده على سحب طرنيب الخصم.",
    ),
    Point(
        "trump_length",
        lambda c: _draws(c) and not c.defending and c.length > 1 and 2 * c.length >= c.out,
        "Lead trumps to draw them: you hold {length}, and the other three {out} between them.",
        "العب الطرنيب لتسحبه: معك {length} منه، ومع الثلاثة الآخرين {out}.",
    ),
    Point(
        "forces_out_master",
        _heads_sequence,
        "Drive out {highest_out} with {card}, and you will hold the best {suit} left.",
        "أخرِج {highest_out} بورقة {card}، فتصير أعلى ورقة {suit} معك.",
    ),
    Point(
        "forces_trump",
        lambda c: _side_master(c) and c.may_be_ruffed,
        "An opponent has no {suit} left, and must spend a trump to beat {card}.",
        "أحد الخصمين ليس معه {suit}، ولن يغلب {card} إلا إذا صرف طرنيبًا.",
    ),
    Point(
        "leads_singleton",
        makes_void,
        "Lead {card}, your last {suit}, and you can trump that suit next time.",
        "العب {card}، آخر {suit} معك، لتقطع هذا اللون في المرة القادمة.",
    ),
    Point(
        "underleads_master",
        lambda c: c.above and c.at_top.is_master,
        "Leading {card} risks the trick while you hold {top}, the best {suit} left.",
        "تخاطر باللمّة حين تبدأ بورقة {card} ومعك {top}، أعلى {suit} باقٍ.",
        fault=True,
    ),
    Point(
        "exposes_honour",
        lambda c: c.at_top.above == 1 and c.at_top.at_least("Q") and len(c.at_top.equals) == 1,
        "Leading {suit} exposes your {top} while {highest_out} is still out.",
        "البدء بلون {suit} يعرّض {top} للخطر، لأن {highest_out} لم تنزل بعد.",
        fault=True,
    ),
    Point(
        "returns_suit",
        lambda c: opened_suit(c.facts.view, c.facts.partner) == c.suit and _partner_may_follow(c),
        "Return {suit}, the first side suit that your partner led.",
        "ردّ لشريكك {suit}، فهو أول لون فتحه غير الطرنيب.",
    ),
    Point(
        "leads_their_trumps",
        lambda c: _draws(c) and c.defending,
        "The opponents chose {suit} as trumps: leading it draws your side's trumps for them.",
        "الخصم هو من اختار {suit} طرنيبًا، والبدء به يسحب له طرنيبكم.",
        fault=True,
    ),
    Point(
        "spends_trump",
        lambda c: c.is_trump and c.above,
        "Leading {card} spends a trump while {highest_out} is still out.",
        "البدء بورقة {card} يصرف طرنيبًا، و{highest_out} لم تنزل بعد.",
        fault=True,
    ),
    Point(
        "long_suit",
        _longest_side_suit,
        "Work on {suit}, your longest side suit: its small cards may become winners.",
        "العب {suit}، أطول ألوانك غير الطرنيب، فقد تصير أوراقه الصغيرة رابحة.",
    ),
    Point(
        "risks_no_honour",
        lambda c: not c.is_trump and c.at_top.above > 1 and not c.at_top.at_least("Q"),
        "Leading {suit} risks no ace, king or queen of yours, and spends no trump.",
        "البدء بلون {suit} لا يخاطر بأص أو شايب أو بنت معك، ولا يصرف طرنيبًا.",
    ),
    Point(
        "leads_low",
        lambda c: c.is_lowest and c.at_top not in c.equals and c.at_top.at_least("J"),
        "Lead low with {card}, and keep {top} for a later round.",
        "ابدأ بورقة {card} الصغيرة، واحتفظ بورقة {top} لوقتها.",
        thrift=True,
    ),
)
