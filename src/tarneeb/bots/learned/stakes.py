"""What a result is worth: the chance of winning the game, and merit, which the bots maximise."""

import math

import numpy as np
from numpy.typing import NDArray

from tarneeb.bots.kernel.bidding import lowest_total
from tarneeb.bots.kernel.deal import NONE, Deal
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.scoring import (
    Points,
    contract_points,
    game_winner,
    lead,
    outcome_points,
    totals,
)

Odds = NDArray[np.float64]

SCORINGS, REDEAL_KINDS = 6, 24
NO_POINTS = (0.0, 0.0, 0.0, 0.0)
PAYOFF_RANGE = 30.0
# A point keeps this much worth of its own, so that a bot plays on in a game as good as decided.
_POINT_WORTH = 0.002
# Fitted to `hard`'s games from scores at which a team is held back.
_HELD_PACE, _HELD_SURENESS = 0.5, 2.0


@inlined
def scoring_kind(deal: Deal) -> int:
    if deal.own_bids:
        return int(2 * deal.bid_values + deal.transfer)
    if deal.suit_bids:
        return int(4 + deal.doubling_both)
    return int(2 * (deal.multiplier - 1) + deal.gain_penalty)


@inlined
def redeal_kind(deal: Deal) -> int:
    return 4 * scoring_kind(deal) + lowest_total(deal) - 11


@inlined
def _distance(deal: Deal, odds: Odds, scores: Points, team: int) -> float:
    """How far a team is from winning: a soft minimum over its ways, each a soft maximum."""
    last_step, detour = odds[scoring_kind(deal), 1], odds[scoring_kind(deal), 2]
    nearness = 0.0
    for seat in range(team, 4 if deal.own_bids else 2, 2):
        short = max(deal.target - scores[seat], 0.0)
        held_back = deal.own_bids and not deal.opponents_positive
        partner_short = (
            detour * max(4.0 - deal.partner_zero - scores[seat ^ 2], 0.0) if held_back else 0.0
        )
        nearness += 1 / (short**4 + partner_short**4 + last_step**4)
    if deal.lose_at_minus:
        nearness += 1 / ((detour * (deal.target + scores[1 - team])) ** 4 + last_step**4)
    return 1 / math.sqrt(math.sqrt(nearness))


@compiled
def win_logit(deal: Deal, odds: Odds, scores: Points) -> float:
    ours, theirs = _distance(deal, odds, scores, 0), _distance(deal, odds, scores, 1)
    pace, power = odds[scoring_kind(deal), 0], odds[scoring_kind(deal), 3]
    return float(pace * (theirs - ours) / 40 * (40 / (ours + theirs)) ** power)


@compiled
def win_chance(deal: Deal, odds: Odds, points: Points) -> float:
    """Team 0's chance of winning the game if this deal scores `points`, as the bots play to it."""
    scores = totals(deal, points)
    winner = game_winner(deal, scores)
    if winner == NONE and deal.opponents_positive:
        # A team could put off defeat for ever by failing on purpose. The bots don't.
        first, second = max(scores[0], scores[2]), max(scores[1], scores[3])
        if max(first, second) >= deal.target and first != second:
            winner = int(second > first)
    if winner != NONE:
        return 1.0 - winner
    return 1 / (1 + math.exp(-win_logit(deal, odds, scores)))


@compiled
def true_win_chance(deal: Deal, odds: Odds, points: Points) -> float:
    """The same for people: a team that the rules hold back at the target has not yet won."""
    scores = totals(deal, points)
    held_back = deal.opponents_positive and max(scores) >= deal.target
    if not held_back or game_winner(deal, scores) != NONE:
        return win_chance(deal, odds, points)
    # A team is no nearer to winning than its opponents' total is to being positive.
    ours = deal.target - _HELD_PACE * max(1 - scores[1] - scores[3], 0.0)
    rival = deal.target - _HELD_PACE * max(1 - scores[0] - scores[2], 0.0)
    near = min(scores[0], ours), min(scores[1], rival), min(scores[2], ours), min(scores[3], rival)
    return 1 / (1 + math.exp(-_HELD_SURENESS * win_logit(deal, odds, near)))


@compiled
def merit_scale(deal: Deal, odds: Odds) -> tuple[float, float]:
    """The chance of winning before this deal, and about what a point adds to it."""
    one, other = (4.0, 4.0) if deal.own_bids else (8.0, 0.0)
    ahead = win_chance(deal, odds, (one, 0.0, other, 0.0))
    behind = win_chance(deal, odds, (0.0, one, 0.0, other))
    return win_chance(deal, odds, NO_POINTS), max(ahead - behind, 0.0) / 16 + _POINT_WORTH


@compiled
def merit(deal: Deal, odds: Odds, scale: tuple[float, float], points: Points) -> float:
    """What `points` add to team 0's chance of winning, counted in points at the present score."""
    return (win_chance(deal, odds, points) - scale[0] + _POINT_WORTH * lead(points)) / scale[1]


@compiled
def contract_merits(deal: Deal, odds: Odds, team: int, contract: int, stake: int) -> int:
    """Where `deal.merits` has team 0's merit for each number of tricks, under this contract."""
    index = 14 * (stake >> 1) + 7 * team + contract - 7
    if not deal.priced >> index & 1:
        deal.priced |= 1 << index
        scale = merit_scale(deal, odds)
        for taken in range(14):
            points = contract_points(deal, team, contract, taken, stake)
            deal.merits[14 * index + taken] = merit(deal, odds, scale, points)
    return 14 * index


@compiled
def price_contracts(deal: Deal, odds: Odds) -> None:
    """Fill in `deal.merits` once, before a deal in its auction is copied many times."""
    stakes = 0 if deal.own_bids else 1 + deal.suit_bids + deal.redouble
    for index in range(14 * stakes):
        contract_merits(deal, odds, index // 7 & 1, 7 + index % 7, 1 << index // 14)


@compiled
def set_stakes(deal: Deal, odds: Odds) -> None:
    """Once the bids are in, give each outcome its payoff to team 0, in units of `deal.unit`."""
    scale, payoffs = merit_scale(deal, odds), deal.payoffs
    outcomes = 16 if deal.own_bids else 14
    least, most = math.inf, -math.inf
    for result in range(outcomes):
        payoffs[result] = merit(deal, odds, scale, outcome_points(deal, result))
        least, most = min(least, payoffs[result]), max(most, payoffs[result])
    deal.unit = max(most - least, 1e-3) / PAYOFF_RANGE
    for result in range(outcomes):
        payoffs[result] /= deal.unit
    if deal.own_bids:
        _weigh_own_bids(deal)
    else:
        _weigh_contract(deal)


@inlined
def _weigh_own_bids(deal: Deal) -> None:
    """Each seat's stake is how much hangs on its bid, mostly while the others make theirs."""
    payoffs = deal.payoffs
    for seat in range(4):
        bit, swing = 1 << seat, 0.0
        for other in range(4):
            made = 15 & ~(1 << other) | bit
            swing += (0.4 if other == seat else 0.2) * (payoffs[made] - payoffs[made ^ bit])
        deal.stakes[seat] = min(int(abs(swing) / 2), 7)


@inlined
def _weigh_contract(deal: Deal) -> None:
    """The tricks with which each team wins the game (14 if none), and the contract's weight."""
    deal.stakes[0] = deal.stakes[1] = 14
    for tricks in range(14):
        winner = game_winner(deal, totals(deal, outcome_points(deal, tricks)))
        if winner != NONE:
            deal.stakes[winner] = min(deal.stakes[winner], 13 - tricks if winner else tricks)
    just = 14 - deal.contract if deal.declarer & 1 else deal.contract
    deal.stakes[2] = min(int((deal.payoffs[just] - deal.payoffs[just - 1]) / 5), 5)
