"""An endless run of games under varied house rules, and the constants fitted from their scores."""

import math

from tarneeb.bots.kernel.bidding import lowest_total, thrown_in
from tarneeb.bots.kernel.deal import LEBANESE, NONE, Deal, cards_of, shuffle
from tarneeb.bots.kernel.intrinsics import highest
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.rng import Rng, any_of, below, uniform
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

# The share of deals that may be thrown in: an auction's, and own bids' by lowest total from 11.
_AUCTION_REDEALS = 0.04
_OWN_BID_REDEALS = (0.19, 0.21, 0.25, 0.3)
# The shares of games that begin at any score, and of deals with a freak hand.
_LOPSIDED, _FREAKS = 0.15, 0.02
_TOP_CARDS = 0x1800_1800_1800_1800


@compiled
def new_game(deal: Deal, rng: Rng) -> None:
    """Draw house rules, the presets most often, and the scores, which are most often zeros."""
    for seat in range(4):
        deal.scores[seat] = 0
    odd = 0.4 if uniform(rng) < 0.35 else 0.0
    deal.target = (31, 51, 61)[below(rng, 3)] if uniform(rng) < odd else 41
    if uniform(rng) < _LOPSIDED:
        for seat in range(4 if deal.own_bids else 2):
            deal.scores[seat] = deal.target - 1 - below(rng, deal.target + 25)
    if deal.own_bids:
        lebanese = uniform(rng) < 0.45
        deal.always_hearts = lebanese != (uniform(rng) < odd)
        deal.rising_minimums = lebanese != (uniform(rng) < odd)
        deal.bid_values = below(rng, 3) if uniform(rng) < 2 * odd else LEBANESE * lebanese
        deal.transfer = uniform(rng) < odd
        deal.opponents_positive = uniform(rng) < odd
        deal.partner_zero = not deal.opponents_positive and uniform(rng) < odd
        return
    deal.dealer_bids = uniform(rng) < odd
    deal.kaboot = uniform(rng) >= odd
    deal.defenders_kaboot = uniform(rng) < odd
    deal.lose_at_minus = uniform(rng) < odd
    if deal.suit_bids:
        deal.multiplier = deal.double_defenders = 1
        deal.no_trump = uniform(rng) >= odd / 2
        deal.spades_low = uniform(rng) < odd
        deal.three_passes = uniform(rng) < odd
        deal.redouble = uniform(rng) < odd
        deal.doubling_both = uniform(rng) < odd
        return
    deal.no_trump = uniform(rng) < 0.1 + odd
    deal.one_round = uniform(rng) < odd
    deal.first_lead_trump = uniform(rng) < odd
    deal.multiplier = 1 + (uniform(rng) < 1.4 * odd)
    deal.gain_penalty = uniform(rng) < 1.4 * odd
    deal.double_defenders = uniform(rng) >= odd


@compiled
def next_deal(deal: Deal, rng: Rng) -> None:
    """Score the finished deal and deal again, in a new game if that one is decided."""
    scores = totals(deal, final_points(deal))
    for seat in range(4):
        deal.scores[seat] = int(scores[seat])
    if game_winner(deal, scores) != NONE or min(scores) < -80 or max(scores) > deal.target + 30:
        new_game(deal, rng)
    shuffle(deal, below(rng, 4), rng)
    if uniform(rng) < _FREAKS:
        _make_freak(deal, rng)
    forget(deal)


@compiled
def _make_freak(deal: Deal, rng: Rng) -> None:
    """Swap one seat's poor cards for a long suit and top cards, which shuffles seldom give."""
    seat, suit, length_bias = below(rng, 4), below(rng, 4), uniform(rng)
    kept = 0 if deal.turned == NONE else 1 << deal.turned
    for _ in range(2 + below(rng, 12)):
        hand = deal.hands[seat]
        wanted = suit if uniform(rng) < length_bias else below(rng, 4)
        missing = cards_of(wanted) & ~hand & ~kept
        spare = hand & ~cards_of(suit) & ~_TOP_CARDS & ~kept
        if missing and spare:
            taken = any_of(rng, missing) if wanted == suit and below(rng, 2) else highest(missing)
            swap = 1 << taken | 1 << any_of(rng, spare)
            for other in range(4):
                deal.hands[other] ^= swap if deal.hands[other] & swap else 0


@inlined
def fit_redeal_cost(model: Model, deal: Deal, rate: float) -> None:
    """Raise the cost of a redeal while there are too many, and lower it while there are few."""
    allowed = _OWN_BID_REDEALS[lowest_total(deal) - 11] if deal.own_bids else _AUCTION_REDEALS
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
