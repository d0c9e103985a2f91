"""Picking the best action, and measuring how far another falls short of it."""

from collections.abc import Collection, Container
from typing import NamedTuple

from tarneeb.bots.kernel.deal import PLAY
from tarneeb.bots.kernel.notation import action_name
from tarneeb.bots.learned.appraisal import Appraisal, Estimate, Worth, appraise
from tarneeb.bots.learned.policy import policy
from tarneeb.bots.learned.position import position
from tarneeb.bots.learned.search import trust_in_nets
from tarneeb.coach.grades import INACCURACY, MISTAKE, grade_of, leeway
from tarneeb.coach.proven import proven_action, proven_worth
from tarneeb.coach.verdicts import Option
from tarneeb.rules.cards import Action
from tarneeb.rules.view import View

# Layouts for a glance at every action, a look at the likely ones, and more for a close call.
_GLANCE, _LOOK, _MORE = 64, 250, 600
# Where many actions are close, they share this many playouts in each look, to bound the work.
_PLAYOUTS, _PLAYOUTS_FOR_ALL = 1400, 6000
# Each has its own seed, so that the layouts that pick an action never measure its lead.
_SIFT, _PICK, _PICK_MORE, _MEASURE, _MEASURE_MORE = range(1, 6)
# A difference of fewer standard errors than this may be chance.
_NOISE = 2.0
# Chances of winning that are this near each other tie.
_TIE = INACCURACY * 0.6
# Between the good habits and the bad, in `deal.unit`s.
_BAD_HABIT = -5
# What it is worth in a tie, in the same units, that a card can be explained.
_EXPLAINED = 0.3


class Ranking(NamedTuple):
    """The actions worth a thought, best first, with one card for each run of touching ones."""

    actions: list[Action]
    appraisal: Appraisal


def rank(view: View, explained: Container[Action] = ()) -> Ranking:
    """By the chance of winning the game.

    A tie goes as `expert` would choose, with a leaning to the `explained` cards.
    """
    model, deal = position(view)
    first, trust = policy(model, deal), trust_in_nets(deal)
    actions = [action_name(deal["phase"], code) for code in first.actions]
    if proven := proven_action(view):
        ranked = [proven, *(action for action in actions if action != proven)]
        return Ranking(ranked, _appraise(view, _LOOK, _SIFT, ranked))
    merits = dict(zip(actions, first.merits.tolist(), strict=True))
    habits = dict(zip(actions, first.habits.tolist(), strict=True))
    bad = {a for a in actions if deal["phase"] == PLAY and habits[a] < _BAD_HABIT * deal["unit"]}

    appraisal = _appraise(view, _GLANCE, _SIFT, actions)
    likely = _near_the_top(appraisal, actions, bad, errors=1.5 * _NOISE)
    appraisal = appraisal.joined(_look(view, _LOOK, _PICK, likely))
    close = _near_the_top(appraisal, list(likely), bad, errors=_NOISE)
    if any(gap.error > _TIE / 4 for gap in close.values()):
        appraisal = appraisal.joined(_look(view, _MORE, _PICK_MORE, close))
    tied = list(_near_the_top(appraisal, list(close), bad, errors=1))

    def as_expert(action: Action) -> float:
        tried = appraisal.layouts(action)
        found = appraisal.merit_gain(action, over=tied[0])
        leaning = habits[action] + _EXPLAINED * deal["unit"] * (action in explained)
        return float((trust * merits[action] + tried * found) / (trust + tried) + leaning)

    best = max(tied, key=as_expert)

    def behind(action: Action) -> tuple[float, float]:
        points, chance = appraisal.gain(best, over=action)
        return round(chance.mean, 4), points.mean

    return Ranking([best, *sorted((a for a in actions if a != best), key=behind)], appraisal)


def _appraise(view: View, layouts: int, seed: int, actions: Collection[Action]) -> Appraisal:
    appraisal, proven = appraise(view, layouts, seed, actions), proven_action(view)
    if proven and proven in actions and (worth := proven_worth(view, proven)):
        return appraisal.fixed(proven, *worth)
    return appraisal


def _look(view: View, layouts: int, seed: int, actions: Collection[Action]) -> Appraisal:
    return _appraise(view, min(layouts, _PLAYOUTS // len(actions)), seed, actions)


def _near_the_top(
    appraisal: Appraisal, actions: list[Action], bad: set[Action], errors: float
) -> dict[Action, Estimate]:
    """Those that may tie with the leader, and their gaps. A bad habit must gain a lot to count."""
    chances = {a: appraisal.worth(a).win_chance.mean for a in actions}
    scale = leeway(max(chances.values()))
    standing = {a: chance - scale * MISTAKE * (a in bad) for a, chance in chances.items()}
    leader = max(actions, key=standing.__getitem__)
    gaps = {
        a: Estimate(standing[leader] - standing[a], appraisal.gain(leader, a).win_chance.error)
        for a in actions
    }
    return {a: gap for a, gap in gaps.items() if gap.mean <= scale * _TIE + errors * gap.error}


def shortfall(view: View, action: Action, best: Option) -> Worth:
    """What `best` gains over `action`, on fresh layouts: those that picked it flatter it."""
    pair = best.action, action
    appraisal = _appraise(view, _LOOK, _MEASURE, pair)
    mean, error = appraisal.gain(*pair).win_chance
    least, most = (grade_of(mean + off * error, best.win_chance) for off in (-_NOISE, _NOISE))
    if least != most:
        appraisal = appraisal.joined(_appraise(view, _MORE, _MEASURE_MORE, pair))
    return appraisal.gain(*pair)


def measure_all(view: View) -> Appraisal:
    """Every legal action, on fresh layouts."""
    layouts = min(_MORE, _PLAYOUTS_FOR_ALL // len(view.legal))
    return _appraise(view, layouts, _MEASURE, view.legal)


def beyond_noise(gain: Estimate) -> bool:
    return gain.mean > _NOISE * gain.error + 1e-9
