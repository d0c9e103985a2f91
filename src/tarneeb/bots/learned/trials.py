"""Trying actions: deal the unseen cards, then let the nets finish the deal from every seat."""

import numpy as np
from numpy.typing import NDArray

from tarneeb.bots.kernel.deal import PLAY, Deal
from tarneeb.bots.kernel.intrinsics import Ints, clone, scratch
from tarneeb.bots.kernel.jit import compiled
from tarneeb.bots.kernel.rng import Rng
from tarneeb.bots.kernel.scoring import final_points, lead
from tarneeb.bots.learned.belief import sample_layouts
from tarneeb.bots.learned.calls import call_and_prepare, rate_calls
from tarneeb.bots.learned.cards import best_of, play_out
from tarneeb.bots.learned.memory import play_and_remember
from tarneeb.bots.learned.net import MOST_OPTIONS, Model
from tarneeb.bots.learned.stakes import (
    merit,
    merit_scale,
    price_contracts,
    redeal_kind,
    true_win_chance,
)

Results = NDArray[np.float64]
"""By measure, action and layout, for the team of the seat to act."""

MERIT, POINTS, WIN_CHANCE, TRICKS = range(4)
"""Tricks are those that count towards a bid of the seat's, and -1 in a thrown-in deal."""


def try_actions(model: Model, deal: Deal, actions: Ints, layouts: int, rng: Rng) -> Results:
    """Every action meets the same layouts, so that their differences are sharper than they are."""
    hands = np.empty((layouts, 4), np.int64)
    sample_layouts(model.belief, deal, rng, hands)
    return try_on(model, deal, actions, hands)


def try_on(model: Model, deal: Deal, actions: Ints, hands: Ints) -> Results:
    """The same on given layouts, each a row of four hands."""
    results = np.empty((4, len(actions), len(hands)))
    _try_actions(model, deal, actions, hands, results)
    return results


@compiled
def _try_actions(model: Model, deal: Deal, actions: Ints, hands: Ints, results: Results) -> None:
    team, scale = deal.to_act & 1, merit_scale(deal, model.odds)
    sign, redeal_cost = 1 - 2 * team, model.redeal_costs[redeal_kind(deal)]
    if deal.phase < PLAY:
        price_contracts(deal, model.odds)
    for layout in range(len(hands)):
        for index in range(len(actions)):
            line = clone(deal)
            for seat in range(4):
                line.hands[seat] = hands[layout, seat]
            finish(model, line, actions[index])
            points = final_points(line)
            worth = merit(line, model.odds, scale, points)
            unplayed = 0.0 if line.redealt else -redeal_cost
            results[MERIT, index, layout] = sign * worth if line.tricks else unplayed
            results[POINTS, index, layout] = sign * lead(points)
            chance = true_win_chance(line, model.odds, points)
            results[WIN_CHANCE, index, layout] = team + sign * chance
            partners = 0 if deal.own_bids else line.taken[deal.to_act ^ 2]
            tricks = line.taken[deal.to_act] + partners
            results[TRICKS, index, layout] = tricks if line.tricks else -1


@compiled
def finish(model: Model, deal: Deal, action: int) -> None:
    """Take the action, and play the rest of the deal as the nets would."""
    calls, values = scratch(MOST_OPTIONS, np.int64), scratch(MOST_OPTIONS, np.float32)
    if deal.phase == PLAY:
        play_and_remember(deal, action)
    else:
        call_and_prepare(model, deal, action)
    while deal.phase < PLAY:
        size = rate_calls(model, deal, calls, values)
        call_and_prepare(model, deal, calls[best_of(values, size)])
    play_out(model.cards, deal)
