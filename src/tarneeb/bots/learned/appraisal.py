"""What each legal action is worth, by `expert`'s trials, from one seat's view alone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from tarneeb.bots.kernel.deal import PLAY, Deal
from tarneeb.bots.kernel.notation import CODES
from tarneeb.bots.learned.cards import as_shown, distinct_cards
from tarneeb.bots.learned.position import position, rng_for
from tarneeb.bots.learned.trials import MERIT, POINTS, TRICKS, WIN_CHANCE, Results, try_actions
from tarneeb.rules.cards import Action
from tarneeb.rules.notation import read_whole
from tarneeb.rules.view import View


class Estimate(NamedTuple):
    mean: float
    error: float
    """One standard error of sampling."""


class Worth(NamedTuple):
    points: Estimate
    """What this deal adds to the lead of the seat's team."""
    win_chance: Estimate
    """That team's chance of winning the game, from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    _results: Mapping[Action, Results] = field(repr=False)

    @property
    def best(self) -> Action:
        """The action with the best chance of winning the game, and then the most points."""
        return max(
            self._results,
            key=lambda action: tuple(self._results[action][[WIN_CHANCE, POINTS]].mean(axis=1)),
        )

    def worth(self, action: Action) -> Worth:
        return _summary(self._results[action])

    def gain(self, action: Action, over: Action) -> Worth:
        """How much better one action is than another.

        Both met the same layouts, so this error is far smaller than those of their own worths.
        """
        return _summary(self._difference(action, over))

    def merit_gain(self, action: Action, over: Action) -> float:
        """The same in merit, which the bots maximise."""
        return float(self._difference(action, over)[MERIT].mean())

    def layouts(self, action: Action) -> int:
        return int(self._results[action].shape[1])

    def tricks(self, action: Action) -> list[int]:
        """The tricks towards a bid of the seat's, in each layout that was not thrown in."""
        return [int(taken) for taken in self._results[action][TRICKS] if taken >= 0]

    def joined(self, more: "Appraisal") -> "Appraisal":
        """With further layouts, from another seed, for actions that have met all those so far."""
        longer = {
            action: np.hstack([self._results[action], results])
            for action, results in more._results.items()
        }
        return Appraisal({**self._results, **longer})

    def fixed(self, action: Action, points: float, win_chance: float) -> "Appraisal":
        """With a known result for an action, and for the cards that touch it."""
        known = (tried := self._results[action]).copy()
        known[POINTS], known[WIN_CHANCE] = points, win_chance
        return Appraisal({a: known if r is tried else r for a, r in self._results.items()})

    def _difference(self, action: Action, over: Action) -> Results:
        shared = min(self.layouts(action), self.layouts(over))
        return self._results[action][:, :shared] - self._results[over][:, :shared]


def appraise(
    view: View, layouts: int = 300, seed: int = 0, only: Iterable[Action] | None = None
) -> Appraisal:
    """Try every legal action, or `only` some, on `layouts` deals of the unseen cards.

    The result repeats exactly, and the deals depend on the view and the seed alone.
    """
    layouts, seed = read_whole(layouts, "layouts", least=2), read_whole(seed, "seed")
    model, deal = position(view)
    stand_ins = {action: _stand_in(deal, CODES[action]) for action in only or view.legal}
    tried = sorted(set(stand_ins.values()))
    results = try_actions(model, deal, np.array(tried, np.int64), layouts, rng_for(deal, seed))
    by_code = {code: results[:, at] for at, code in enumerate(tried)}
    return Appraisal({action: by_code[code] for action, code in stand_ins.items()})


def _stand_in(deal: Deal, action: int) -> int:
    """Touching cards are worth the same, so one is tried for them all."""
    if deal["phase"] != PLAY:
        return action
    return as_shown(deal, (distinct_cards(deal) & (2 << action) - 1).bit_length() - 1)


def _summary(results: Results) -> Worth:
    means, errors = results.mean(axis=1), results.std(axis=1, ddof=1) / results.shape[1] ** 0.5
    return Worth(*(Estimate(float(means[at]), float(errors[at])) for at in (POINTS, WIN_CHANCE)))
