"""What to say when no fact of the position explains a choice: the figures alone."""

from tarneeb.coach.verdicts import Option, Reason
from tarneeb.rules.cards import PASS, Action

NUMBERS = "numbers"

_ALONE = "No other choice is worth more than {best}.", "لا خيار أفضل من {best}."
_POINTS = (
    "On average, {best} is worth {points:.1f} points more than {other} here.",
    "في المتوسط، نقاط {best} هنا أكثر من نقاط {other} بمقدار {points:.1f}.",
)
_CHANCE = (
    "The chance to win the game is {ours:.1%} after {best}, and {theirs:.1%} after {other}.",
    "فرصة الفوز باللعبة {ours:.1%} مع {best}، و{theirs:.1%} مع {other}.",
)
_CLOSE = (
    "It is a close call between {best} and {other}.",
    "الفرق ضئيل بين {best} و{other}.",
)


def by_the_numbers(best: Option, other: Option | None = None) -> Reason:
    wording, rival = _ALONE, other or best
    points, ours, theirs = best.points - rival.points, best.win_chance, rival.win_chance
    if other:
        wording = _POINTS if points >= 0.2 else _CHANCE if ours - theirs >= 0.002 else _CLOSE
    en, ar = (
        text.format(best=one, other=two, points=points, ours=ours, theirs=theirs)
        for text, one, two in zip(wording, _named(best.action), _named(rival.action), strict=True)
    )
    return Reason(NUMBERS, en, ar)


def _named(action: Action) -> tuple[str, str]:
    if action == PASS:
        return "passing", "«باس»"
    return (f"bidding {action}", f"طلب {action}") if action.isdigit() else (f"[{action}]",) * 2
