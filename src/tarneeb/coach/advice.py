"""Asking about a position from real life, as the library offers it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tarneeb.coach import exact
from tarneeb.coach.saying import in_arabic, in_english
from tarneeb.rules.cards import Action, Card, Seat, Trump
from tarneeb.rules.ending import read_ending
from tarneeb.rules.errors import IllegalActionError, UnreadableError, quoted
from tarneeb.rules.games import Rules
from tarneeb.rules.position import read_position
from tarneeb.rules.presets import rules_from


@dataclass(frozen=True, slots=True)
class RankedAction:
    """What the coach makes of one action.

    Attributes:
        action: The call, the trump or the card.
        points: What the deal is then expected to add to the lead of the seat's team.
        win_chance: That team's chance of winning the game, from 0 to 1.
        grade: `good`, `inaccuracy`, `mistake` or `blunder`, against the coach's choice.
        reason: Words for people, which may change between versions.
    """

    action: Action
    points: float
    win_chance: float
    grade: str
    reason: str


def advise(
    hand: str | Iterable[Card],
    *,
    seat: Seat,
    dealer: Seat,
    actions: str | Sequence[Action | int] = (),
    scores: Sequence[int] | None = None,
    turned: Card | None = None,
    rules: Rules | str = "classic",
    language: str = "en",
) -> list[RankedAction]:
    """Ranks a seat's actions from what it knows alone. The coach's choice comes first.

    >>> advise("A4.K83.AKQJ75.72", seat=0, dealer=3, actions="7 pass pass pass")[0].action
    'D'
    """
    if language not in ("en", "ar"):
        raise UnreadableError(f"the language is en or ar, not {quoted(language)}")
    view = read_position(rules_from(rules), seat, dealer, hand, actions, scores, turned)
    if not view.legal:
        turn = "the hand is over" if view.to_act is None else f"it is seat {view.to_act}'s turn"
        raise IllegalActionError(f"seat {view.seat} has nothing to decide: {turn}")
    from tarneeb.coach.judging import rank_all  # It loads numba, which a refusal need not wait for.

    say = in_arabic if language == "ar" else in_english
    return [
        RankedAction(each.action, each.points, each.win_chance, each.grade, say(each.reason))
        for each in rank_all(view)
    ]


def solve(
    hands: Sequence[str | Iterable[Card]],
    *,
    trump: Trump,
    leader: Seat,
    plays: str | Sequence[Card] = (),
) -> dict[Card, int]:
    """For each card that may be played next, best first, the tricks that its team goes on to take.

    The four hands have up to seven cards each, and both teams see them all and play perfectly.

    >>> solve(["AQ...", "43...", "65...", "KJ..."], trump="NT", leader=2, plays="S5 SJ")
    {'SQ': 2, 'SA': 1}
    """
    ending = read_ending(hands, trump, leader, plays)
    if not ending.legal:
        raise IllegalActionError("there is nothing to decide: every card has been played")
    return exact.solve(ending)
