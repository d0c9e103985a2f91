"""Hints and judgements, each from one seat's view alone."""

from tarneeb.bots.learned.appraisal import Worth
from tarneeb.coach.bidding import bidding
from tarneeb.coach.grades import grade_of
from tarneeb.coach.reasons.explaining import explained_cards, reason_against, reason_for
from tarneeb.coach.reasons.numbers import by_the_numbers
from tarneeb.coach.verdicts import Advice, Grade, Judgement, Option
from tarneeb.coach.weighing import beyond_noise, rank, shortfall
from tarneeb.rules.cards import Action
from tarneeb.rules.errors import IllegalActionError, quoted
from tarneeb.rules.view import View

_OPTIONS = 4


def advise(view: View) -> Advice:
    """What a good partner would do, and why."""
    options = _options(view)
    best = options[0].action
    counted = bidding(view, best) if view.phase == "bid" else None
    reason = reason_for(view, best, counted) or by_the_numbers(*options[:2])
    return Advice(best, reason, options, counted)


def judge(view: View, action: Action) -> Judgement:
    """Grade an action against the one that `advise` gives."""
    if action not in view.legal:
        raise IllegalActionError(f"{quoted(action)} is not one of this seat's choices")
    options = _options(view)
    best = taken = options[0]
    grade: Grade = "good"
    loss = win_loss = 0.0
    if action != best.action:
        points, chance = gain = shortfall(view, action, best)
        taken = _behind(best, action, gain)
        if beyond_noise(chance):
            grade, win_loss = grade_of(chance.mean, best.win_chance), round(chance.mean, 4)
        if beyond_noise(points) or grade != "good":
            loss = round(max(points.mean, 0.0), 2)
        options = tuple({option.action: option for option in (*options, taken)}.values())

    counted = bidding(view, best.action) if view.phase == "bid" else None
    if grade == "good":
        reason = reason_for(view, action, counted)
    else:
        reason = reason_against(view, action, best.action, counted)
        reason = reason or by_the_numbers(best, taken, worse=True)
    return Judgement(action, best.action, grade, loss, win_loss, taken.win_chance, reason, options)


def _options(view: View) -> tuple[Option, ...]:
    """The others are placed by their gaps from the best, which are surer than their own means."""
    (first, *others), appraisal = rank(view, explained_cards(view))
    points, chance = appraisal.worth(first)
    best = Option(first, round(points.mean, 2), round(chance.mean, 4))
    return best, *(_behind(best, a, appraisal.gain(first, a)) for a in others[: _OPTIONS - 1])


def _behind(best: Option, action: Action, gain: Worth) -> Option:
    chance = min(max(best.win_chance - gain.win_chance.mean, 0.0), 1.0)
    return Option(action, round(best.points - gain.points.mean, 2), round(chance, 4))
