"""Reasons for and against a lead, the most telling first."""

from tarneeb.bots.rule.signals import asked_suit, opened_suit
from tarneeb.coach.reasons.card import CardChoice
from tarneeb.coach.reasons.no_trump import NO_TRUMP_LEADS, is_theirs
from tarneeb.coach.reasons.point import Point
from tarneeb.coach.reasons.winners import DECIDING


def _draws(c: CardChoice) -> bool:
    return c.is_trump and c.facts.opponents_may_have_trumps


def _partner_may_follow(c: CardChoice) -> bool:
    return c.facts.may_hold(c.facts.partner, c.suit)


def _side_master(c: CardChoice) -> bool:
    return not c.is_trump and c.is_master


def _heads_sequence(c: CardChoice) -> bool:
    tops = c.above == 1 and len(c.equals) > 1 and c.at_top in c.equals
    return tops and c.top_may_be_theirs and (c.is_trump or not c.may_be_ruffed)


def _cuts_ruffs(c: CardChoice) -> bool:
    """Whether an opponent is ready to trump a suit that our side may still lead."""
    sides = [suit for suit, cards in c.facts.mine.items() if cards and suit != c.facts.trump]
    return _draws(c) and any(c.facts.will_ruff(o, s) for o in c.facts.opponents for s in sides)


def _gives_up_control(c: CardChoice) -> bool:
    alone = _side_master(c) and len(c.equals) == 1 and c.length > 1
    return alone and c.out > 2 and c.facts.tricks_left > 4 and not c.is_sure


def _tops_sequence(c: CardChoice) -> bool:
    run = len(c.equals) > 1 and c == c.equals[0] and c.at_least("T")
    return run and c.top_may_be_theirs and (c.is_trump or not c.may_be_ruffed)


def _longest_side_suit(c: CardChoice) -> bool:
    sides = (len(cards) for suit, cards in c.facts.mine.items() if suit != c.facts.trump)
    if c.is_trump or c.facts.no_trump:
        return False
    return c.length >= 4 and sum(length >= c.length for length in sides) == 1


def _only_loser(c: CardChoice) -> bool:
    others = [other for other in c.choices if other != c]
    trumps_win = others and all(other.is_trump and other.is_master for other in others)
    return bool(c.above and not c.is_trump and trumps_win)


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
    *NO_TRUMP_LEADS,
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
        "runs_trumps",
        lambda c: c.is_trump and not c.out and c.length > 1 and c.facts.tricks_left > c.length + 1,
        "Lead one of your spare trumps: the others must discard, and may throw a card they need.",
        "العب طرنيبًا زائدًا معك: يضطر الآخرون إلى الرمي، وقد يرمون ما يحتاجون إليه.",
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
        lambda c: _side_master(c) and not c.may_be_ruffed and not c.facts.no_trump,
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
        "concedes_last_trump",
        lambda c: _draws(c) and c.out == 1 and c.above and c.length > 1,
        "{highest_out}, the last trump out, beats {card}. Give it a trick now, before it can ruff.",
        "آخر طرنيب مع غيرك هو {highest_out}، ويغلب {card}. أعطه لمّته الآن قبل أن يقطع.",
    ),
    Point(
        "trump_length",
        lambda c: _draws(c) and not c.defending and 1 < c.out <= 2 * c.length and c.length > 1,
        "Lead trumps to draw them: you hold {length}, and the other three {out} between them.",
        "العب الطرنيب لتسحبه: معك {length} منه، ومع الثلاثة الآخرين {out}.",
    ),
    Point(
        "hides_sequence",
        lambda c: c.above and c.at_least("T") and c != c.equals[0],
        "{card} does as well as {top_equal}, but lead the higher: it tells your partner more.",
        "ورقة {card} تعادل {top_equal}، لكن ابدأ بالأعلى، فهي أوضح لشريكك.",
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
        "loser_first",
        _only_loser,
        "Lead {card} now. Your trumps are the best left, and win whenever you play them.",
        "العب {card} الآن. طرنيبك أعلى الباقي، ويربح متى لعبته.",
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
        lambda c: (
            c.at_top.above == 1
            and c.at_top.at_least("Q")
            and c.at_top.top_may_be_theirs
            and len(c.at_top.equals) == 1
        ),
        "Leading {suit} exposes your {top} while {highest_out} is still out.",
        "البدء بلون {suit} يعرّض {top} للخطر، لأن {highest_out} لم تنزل بعد.",
        fault=True,
    ),
    Point(
        "leads_partners_suit",
        lambda c: c.suit in c.facts.suits_bid[c.facts.partner] and _partner_may_follow(c),
        "Lead {suit}, which your partner bid.",
        "العب {suit}، فقد طلبه شريكك.",
    ),
    Point(
        "returns_suit",
        lambda c: opened_suit(c.facts.view, c.facts.partner) == c.suit and _partner_may_follow(c),
        "Return {suit}, the suit that your partner opened.",
        "ردّ لشريكك {suit}، فهو اللون الذي فتحه.",
    ),
    Point(
        "cuts_ruffs",
        _cuts_ruffs,
        "An opponent is out of one of your suits. Lead trumps, to leave them fewer to ruff with.",
        "نفد أحد ألوانك من خصم. العب الطرنيب ليقلّ ما يقطع به.",
    ),
    Point(
        "trumps_for_partner",
        lambda c: _draws(c) and c.helping,
        "Your bid has no use for trumps, and your partner needs {partner_need}: draw the others'.",
        "طلبك لا يحتاج إلى طرنيبك، وينقص شريكَك {partner_need}: فاسحب طرنيب الخصم.",
    ),
    Point(
        "gives_up_control",
        _gives_up_control,
        "Led now, {card} may catch only small cards, and leaves the top of {suit} to others.",
        "إن بدأت بورقة {card} الآن فقد لا تأكل إلا الصغار، وتترك كبار {suit} لغيرك.",
        fault=True,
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
        lambda c: c.is_trump and c.top_may_be_theirs,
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
        "Leading {suit} risks no ace, king or queen of yours.",
        "البدء بلون {suit} لا يخاطر بأص أو شايب أو بنت معك.",
    ),
    Point(
        "their_suit",
        lambda c: not c.facts.no_trump and is_theirs(c),
        "{suit} is a suit that the opponents chose, and leading it may do their work for them.",
        "{suit} لون اختاره الخصم، والبدء به قد يخدمه.",
        fault=True,
    ),
    Point(
        "tops_sequence",
        _tops_sequence,
        "Lead from your sequence: if a higher {suit} takes {card}, your next one moves up.",
        "ابدأ من تسلسلك: إن أخذت {card} ورقةُ {suit} أعلى، علت التي تليها معك.",
    ),
    Point(
        "shortens_suit",
        lambda c: not c.is_trump and c.length == 2 and c.out > 6 and c.facts.mine[c.facts.trump],
        "You hold only two in {suit}: once they are gone, you can trump that suit.",
        "معك ورقتان فقط من {suit}، ومتى نفدتا قدرت أن تقطع هذا اللون.",
    ),
    Point(
        "tops_doubleton",
        lambda c: not c.is_trump and c.length == 2 and c.card == c.top and len(c.equals) == 1,
        "Lead the higher of two, so that {card} cannot block the suit later.",
        "ابدأ بأعلى الورقتين، كي لا تسدّ {card} اللون لاحقًا.",
    ),
    Point(
        "protects_winners",
        lambda c: _draws(c) and not c.defending and any(map(_side_master, c.choices)),
        "Lead trumps first: the fewer the opponents hold, the safer your top cards in other suits.",
        "ابدأ بالطرنيب: كلما قلّ مع الخصم سلمت أوراقك الكبيرة في الألوان الأخرى.",
    ),
    Point(
        "denies_ruffs",
        lambda c: _draws(c) and c.their_need and c.out > c.length,
        "An opponent's bid needs {their_need} more. A round of trumps leaves fewer to ruff with.",
        "ينقص طلبَ خصم {their_need}، ودورة طرنيب تُنقص ما يقطع به.",
    ),
    Point(
        "saves_last_trump",
        lambda c: not c.is_trump and c.facts.mine[c.facts.trump] and not c.facts.out[c.facts.trump],
        "Only you have trumps left, so keep them to win the lead back, and lead {suit}.",
        "لم يبقَ طرنيب إلا معك، فاحتفظ به لتستعيد اللعب، وابدأ بلون {suit}.",
    ),
    Point(
        "leads_low",
        lambda c: c.is_lowest and c.at_top not in c.equals and c.at_top.at_least("J"),
        "Lead low with {card}, and keep {top} for a later round.",
        "ابدأ بورقة {card} الصغيرة، واحتفظ بورقة {top} لوقتها.",
        thrift=True,
    ),
)
