"""The chance of winning the game between hands, by the formula that the coach's trials use."""

from collections.abc import Sequence

from tarneeb.bots.kernel.notation import deal_under
from tarneeb.bots.learned.stakes import NO_POINTS, true_win_chance
from tarneeb.bots.learned.weights import model_for
from tarneeb.rules.games import Rules, variant_of


def chance_to_win(rules: Rules, scores: Sequence[int]) -> float:
    """For team 0: 1 or 0 once the scores have decided the game, and only then."""
    if (winner := variant_of(rules).winner(scores)) is not None:
        return 1.0 - winner
    odds = model_for(rules).odds
    chance = true_win_chance(deal_under(rules, scores), odds, NO_POINTS)
    return round(min(max(chance, 0.001), 0.999), 4)
