"""How bad a decision was, by what it cost of the chance to win the game."""

from math import sqrt

from tarneeb.coach.verdicts import Grade

INACCURACY, MISTAKE, BLUNDER = 0.005, 0.015, 0.05
_LOPSIDED = 0.03


def leeway(chance: float) -> float:
    """What those limits are multiplied by: from 1 in an even game to a third in a lopsided one.

    A side with a 3% chance has little to lose, and would otherwise hardly ever be told of a fault.
    """
    slimmer = max(min(chance, 1 - chance), _LOPSIDED)
    return 2 * sqrt(slimmer * (1 - slimmer))


def grade_of(win_loss: float, chance: float) -> Grade:
    """`chance` is what the best action would have left."""
    cost = win_loss / leeway(chance)
    if cost < MISTAKE:
        return "good" if cost < INACCURACY else "inaccuracy"
    return "mistake" if cost < BLUNDER else "blunder"
