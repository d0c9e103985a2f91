"""What to say when no fact of the position explains a choice: the figures alone."""

from tarneeb.coach.verdicts import NEARLY_CERTAIN, Option, Reason
from tarneeb.rules.calls import CALLS, DOUBLE, REDEAL, REDOUBLE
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
_CALL_NAMES = {
    PASS: ("passing", "«باس»"),
    DOUBLE.text: ("doubling", "الدبل"),
    REDOUBLE.text: ("redoubling", "الريدبل"),
    REDEAL.text: ("a redeal", "إعادة التوزيع"),
}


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
    if wording is not _CHANCE:
        ours = min(ours, NEARLY_CERTAIN)  # These round it, and would say 100%.
    en, ar = (
        text.format(best=one, other=two, points=points, ours=ours, theirs=theirs)
        for text, one, two in zip(wording, _named(best.action), _named(rival.action), strict=True)
    )
    return Reason(NUMBERS, en, ar)


def with_better(best: Action, reason: Reason) -> Reason:
    """For a list of options, where a point for the best would read as praise of a worse one."""
    if reason.code == NUMBERS:
        return reason
    en, ar = _named(best)
    return Reason(reason.code, f"Better: {en}. {reason.en}", f"الأفضل: {ar}. {reason.ar}")


def _named(action: Action) -> tuple[str, str]:
    if action in _CALL_NAMES:
        return _CALL_NAMES[action]
    shown = action if action.isdigit() else f"[{action}]"
    return (f"bidding {shown}", f"طلب {shown}") if action in CALLS else (shown, shown)
