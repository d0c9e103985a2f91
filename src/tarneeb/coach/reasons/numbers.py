"""What to say when no fact of the position explains a choice: the figures alone."""

from tarneeb.coach.verdicts import Option, Reason
from tarneeb.rules.cards import PASS, Action

NUMBERS = "numbers"

_POINTS = (
    "On average, {best} is worth {points:.1f} points more than {other} here.",
    "في المتوسط، نقاط {best} هنا أكثر من نقاط {other} بمقدار {points:.1f}.",
)
_CHANCE = (
    "The chance to win the game is {ours:.1%} after {best}, and {theirs:.1%} after {other}.",
    "فرصة الفوز باللعبة {ours:.1%} مع {best}، و{theirs:.1%} مع {other}.",
)
_CLOSE = (
    "It is close between {best} and {other}: the chance to win the game is about {ours:.0%}.",
    "الفرق ضئيل بين {best} و{other}: فرصة الفوز باللعبة نحو {ours:.0%} في الحالتين.",
)
_ALONE = (
    "After {best}, the chance to win the game is about {ours:.0%}.",
    "فرصة الفوز باللعبة مع {best} نحو {ours:.0%}.",
)
_FEW_POINTS, _SLIM_CHANCE = 0.3, 0.005


def by_the_numbers(best: Option, other: Option | None = None, *, worse: bool = False) -> Reason:
    """`worse` is for an `other` that has been graded so, and is therefore not called close."""
    rival = other or best
    points, ours, theirs = round(best.points - rival.points, 2), best.win_chance, rival.win_chance
    if points >= _FEW_POINTS:
        wording = _POINTS
    elif worse or ours - theirs >= _SLIM_CHANCE:
        wording = _CHANCE
    else:
        wording = _CLOSE if other and theirs - ours < _SLIM_CHANCE else _ALONE
    en, ar = (
        text.format(best=one, other=two, points=points, ours=ours, theirs=theirs)
        for text, one, two in zip(wording, _named(best.action), _named(rival.action), strict=True)
    )
    return Reason(NUMBERS, en, ar)


def _named(action: Action) -> tuple[str, str]:
    if action == PASS:
        return "passing", "«باس»"
    return (f"bidding {action}", f"طلب {action}") if action.isdigit() else (f"[{action}]",) * 2
