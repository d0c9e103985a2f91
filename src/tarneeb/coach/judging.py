"""Hints and judgements, each from one seat's view alone."""

from tarneeb.bots.learned.appraisal import Appraisal, appraise
from tarneeb.bots.rule.counting import best_trump, chance_of, count_tricks
from tarneeb.coach.verdicts import Advice, Bidding, Grade, Judgement, Level, Option, Reason
from tarneeb.rules.cards import PASS, Action
from tarneeb.rules.view import View

_GRADES: dict[Grade, float] = {"blunder": 3, "mistake": 1, "inaccuracy": 0.3, "good": 0}


def advise(view: View) -> Advice:
    appraisal = appraise(view, 100)
    best, bidding = appraisal.best, None
    if view.phase == "bid":
        trump = view.trump or best_trump(view.hand)
        count = count_tricks(view.hand, trump)
        expected = count.total + (0 if view.trump else 3)
        bids = [int(bid) for bid in view.legal if bid != PASS]
        levels = tuple(Level(bid, round(chance_of(bid, expected, 1.3), 2)) for bid in bids)
        bidding = Bidding(trump, *(round(part, 1) for part in count), levels)
    return Advice(best, _numbers(view, best), _options(view, appraisal, best), bidding)


def judge(view: View, action: Action) -> Judgement:
    appraisal = appraise(view, 100)
    best = appraisal.best
    points, chance = appraisal.gain(best, action)
    real = points.mean > 2 * points.error
    loss, win_loss = (round(points.mean, 2), round(chance.mean, 4)) if real else (0.0, 0.0)
    grade = next(grade for grade, least in _GRADES.items() if loss >= least)
    reason = None if grade == "good" else _numbers(view, best)
    after = round(appraisal.worth(action).win_chance.mean, 4)
    options = _options(view, appraisal, action)
    return Judgement(action, best, grade, loss, win_loss, after, reason, options)


def _numbers(view: View, best: Action) -> Reason:
    name = best if view.phase == "bid" else f"[{best}]"
    return Reason("numbers", f"{name} does best on average.", f"{name} هو الأفضل في المتوسط.")


def _options(view: View, appraisal: Appraisal, action: Action) -> tuple[Option, ...]:
    ranked = sorted(view.legal, key=lambda legal: -appraisal.worth(legal).win_chance.mean)
    worths = {a: appraisal.worth(a) for a in (appraisal.best, *ranked[:4], action)}
    return tuple(
        Option(a, round(w.points.mean, 2), round(w.win_chance.mean, 4)) for a, w in worths.items()
    )
