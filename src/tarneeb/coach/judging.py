"""Hints and judgements, each from one seat's view alone."""

from tarneeb.bots.learned.appraisal import Worth
from tarneeb.coach.bidding import bidding
from tarneeb.coach.grades import grade_of
from tarneeb.coach.reasons.explaining import explained_cards, reason_against, reason_for
from tarneeb.coach.reasons.numbers import by_the_numbers, with_better
from tarneeb.coach.verdicts import Advice, Bidding, Grade, Judgement, Option, Ranked, Reason
from tarneeb.coach.weighing import beyond_noise, measure_all, rank, shortfall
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
        taken, grade = _behind(best, action, gain), _grade(gain, best)
        if beyond_noise(chance):
            win_loss = round(chance.mean, 4)
        if beyond_noise(points) or grade != "good":
            loss = round(max(points.mean, 0.0), 2)
        options = tuple({option.action: option for option in (*options, taken)}.values())

    counted = bidding(view, best.action) if view.phase == "bid" else None
    if grade == "good":
        reason = reason_for(view, action, counted)
    else:
        reason = _why_worse(view, taken, best, counted)
    return Judgement(action, best.action, grade, loss, win_loss, taken.win_chance, reason, options)


def rank_all(view: View) -> list[Ranked]:
    """Every legal action with its reason. The first is the one that `advise` gives."""
    advice, appraisal = advise(view), measure_all(view)
    best, counted, others = advice.options[0], advice.bidding, []
    for action in view.legal:
        if action == best.action:
            continue
        gain = appraisal.gain(best.action, action)
        option, grade = _behind(best, action, gain), _grade(gain, best)
        if grade == "good":
            reason = reason_for(view, action, counted) or by_the_numbers(best, option)
        else:
            reason = with_better(best.action, _why_worse(view, option, best, counted))
        others.append(Ranked(action, option.points, option.win_chance, grade, reason))
    others.sort(key=lambda each: (-each.win_chance, -each.points))
    return [Ranked(best.action, best.points, best.win_chance, "good", advice.reason), *others]


def _grade(gain: Worth, best: Option) -> Grade:
    chance = gain.win_chance
    return grade_of(chance.mean, best.win_chance) if beyond_noise(chance) else "good"


def _why_worse(view: View, taken: Option, best: Option, counted: Bidding | None) -> Reason:
    reason = reason_against(view, taken.action, best.action, counted)
    return reason or by_the_numbers(best, taken, worse=True)


def _options(view: View) -> tuple[Option, ...]:
    """The others are placed by their gaps from the best, which are surer than their own means."""
    (first, *others), appraisal = rank(view, explained_cards(view))
    points, chance = appraisal.worth(first)
    best = Option(first, round(points.mean, 2), _uncertain(chance.mean))
    return best, *(_behind(best, a, appraisal.gain(first, a)) for a in others[: _OPTIONS - 1])


def _behind(best: Option, action: Action, gain: Worth) -> Option:
    chance = _uncertain(best.win_chance - gain.win_chance.mean)
    return Option(action, round(best.points - gain.points.mean, 2), chance)


def _uncertain(chance: float) -> float:
    """Trials that are all won, or all lost, do not make a game certain."""
    return round(min(max(chance, 0.001), 0.999), 4)
