"""An endless run of games under varied house rules, and the constants fitted from their scores."""

import math

from tarneeb.bots.kernel.bidding import lowest_total, thrown_in
from tarneeb.bots.kernel.deal import LEBANESE, NONE, Deal, shuffle
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.rng import Rng, below, uniform
from tarneeb.bots.kernel.scoring import final_points, game_winner, totals
from tarneeb.bots.learned.memory import forget
from tarneeb.bots.learned.net import Model
from tarneeb.bots.learned.stakes import (
    NO_POINTS,
    Odds,
    redeal_kind,
    scoring_kind,
    win_chance,
    win_logit,
)

# The share of deals that may be thrown in: Tarneeb's, and own bids' by lowest total from 11.
_TARNEEB_REDEALS = 0.04
_OWN_BID_REDEALS = (0.19, 0.21, 0.25, 0.3)


@compiled
def new_game(deal: Deal, rng: Rng) -> None:
    """Zero the scores and draw house rules, the presets most often."""
    for seat in range(4):
        deal.scores[seat] = 0
    odd = 0.4 if uniform(rng) < 0.35 else 0.0
    deal.target = (31, 61)[below(rng, 2)] if uniform(rng) < odd else 41
    if deal.own_bids:
        lebanese = uniform(rng) < 0.45
        deal.always_hearts = lebanese != (uniform(rng) < odd)
        deal.rising_minimums = lebanese != (uniform(rng) < odd)
        deal.bid_values = below(rng, 3) if uniform(rng) < 2 * odd else LEBANESE * lebanese
        deal.transfer = uniform(rng) < odd
        deal.opponents_positive = uniform(rng) < odd
        return
    deal.one_round = uniform(rng) < odd
    deal.dealer_bids = uniform(rng) < odd
    deal.first_lead_trump = uniform(rng) < odd
    deal.multiplier = 1 + (uniform(rng) < 1.4 * odd)
    deal.gain_penalty = uniform(rng) < 1.4 * odd
    deal.kaboot = uniform(rng) >= odd
    deal.double_defenders = uniform(rng) >= odd
    deal.lose_at_minus = uniform(rng) < odd


@compiled
def next_deal(deal: Deal, rng: Rng) -> None:
    """Score the finished deal and deal again, in a new game if that one is decided."""
    scores = totals(deal, final_points(deal))
    for seat in range(4):
        deal.scores[seat] = int(scores[seat])
    if game_winner(deal, scores) != NONE or min(scores) < -80 or max(scores) > deal.target + 30:
        new_game(deal, rng)
    shuffle(deal, below(rng, 4), rng)
    forget(deal)


@inlined
def fit_redeal_cost(model: Model, deal: Deal, rate: float) -> None:
    """Raise the cost of a redeal while there are too many, and lower it while there are few."""
    allowed = _OWN_BID_REDEALS[lowest_total(deal) - 11] if deal.own_bids else _TARNEEB_REDEALS
    costs, kind = model.redeal_costs, redeal_kind(deal)
    costs[kind] = min(max(costs[kind] + rate * (thrown_in(deal) - allowed), 0.0), 12.0)


@compiled
def fit_odds(odds: Odds, deal: Deal, rate: float) -> None:
    """Move the chance of winning before a finished deal towards the chance after it."""
    surprise = win_chance(deal, odds, final_points(deal)) - win_chance(deal, odds, NO_POINTS)
    scores, kind = totals(deal, NO_POINTS), scoring_kind(deal)
    for index in range(odds.shape[1]):
        old, before = odds[kind, index], win_logit(deal, odds, scores)
        odds[kind, index] = old * 1.001
        pull = (win_logit(deal, odds, scores) - before) / 0.001
        odds[kind, index] = old * math.exp(rate * surprise * min(max(pull, -3.0), 3.0))
