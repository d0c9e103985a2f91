"""Reasons that hold only when there are no trumps, where long suits and their stoppers decide."""

from tarneeb.bots.rule.signals import opened_suit
from tarneeb.coach.reasons.card import CardChoice
from tarneeb.coach.reasons.point import Point


def _runs(c: CardChoice) -> bool:
    """Whether the suit's top cards draw all the others', however those are split."""
    tops = sum(map(c.facts.is_master, c.facts.mine[c.suit]))
    return c.length > 1 and tops >= min(c.length, c.out)


def is_theirs(c: CardChoice) -> bool:
    """Whether an opponent bid the suit or opened it, and may have more."""
    return any(
        c.suit in (*c.facts.suits_bid[seat], opened_suit(c.facts.view, seat))
        and c.facts.may_hold(seat, c.suit)
        for seat in c.facts.opponents
    )


def _is_longest(c: CardChoice) -> bool:
    return c.length >= 4 and all(c.length >= len(cards) for cards in c.facts.mine.values())


def _is_last_stopper(c: CardChoice) -> bool:
    return c.is_master and len(c.equals) == 1 and c.out > 2 and is_theirs(c)


NO_TRUMP_LEADS: tuple[Point[CardChoice], ...] = (
    Point(
        "runs_suit",
        lambda c: c.facts.no_trump and c.is_master and _runs(c),
        "Run your {suit}: with no trumps, all {length} of them take tricks.",
        "اسحب {suit}: لا طرنيب يقطعه، فأوراقك فيه كلّها رابحة، وعددها {length}.",
    ),
    Point(
        "spends_stopper",
        lambda c: c.facts.no_trump and _is_last_stopper(c),
        "{card} stops the opponents' {suit}. With no trumps, keep it until they lead that suit.",
        "ورقة {card} توقف {suit} الخصم. لا طرنيب هنا، فاحتفظ بها حتى يلعبوا هذا اللون.",
        fault=True,
    ),
    Point(
        "sets_up_suit",
        lambda c: c.facts.no_trump and _is_longest(c) and not _runs(c) and c.facts.tricks_left > 6,
        "Set up {suit}, your longest suit: its small cards win once the others have run out.",
        "جهّز {suit}، أطول ألوانك: بدون طرنيب تربح أوراقه الصغيرة متى نفد من الآخرين.",
    ),
    Point(
        "helps_their_suit",
        lambda c: c.facts.no_trump and not c.at_top.is_master and is_theirs(c),
        "{suit} is a suit that the opponents chose, and leading it helps them to set it up.",
        "{suit} لون اختاره الخصم، والبدء به يساعده على تجهيزه.",
        fault=True,
    ),
)

NO_TRUMP_FOLLOWS: tuple[Point[CardChoice], ...] = (
    Point(
        "holds_up",
        lambda c: (
            c.facts.no_trump
            and c.suit == c.led
            and c.is_low
            and c.at_top.takes_from_them
            and _is_last_stopper(c.at_top)
        ),
        "Hold {top} back: if one opponent runs out of {suit}, they cannot lead it to the other.",
        "أخّر {top}: إن نفد {suit} من أحد الخصمين لم يقدر أن يردّه لشريكه.",
        thrift=True,
    ),
    Point(
        "throws_long_card",
        lambda c: c.facts.no_trump and c.discards and _runs(c) and c.at_top.is_master,
        "With no trumps, every {suit} of yours wins once you lead the suit, and so would {card}.",
        "بدون طرنيب تربح كل ورقة {suit} معك متى بدأت به، ومنها {card}.",
        fault=True,
    ),
)
