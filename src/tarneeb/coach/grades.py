"""How bad a decision was, by what it cost of the chance to win the game."""

from tarneeb.coach.verdicts import Grade

INACCURACY, MISTAKE, BLUNDER = 0.004, 0.012, 0.04
# A point keeps this much worth of its own, so that grades still teach in a lopsided game.
_POINT = 0.002


def grade_of(win_loss: float, loss: float) -> Grade:
    """What costs nothing of the chance to win is good, whatever points it gives up."""
    cost = win_loss + _POINT * max(loss, 0) if win_loss > 0 else 0
    if cost < MISTAKE:
        return "good" if cost < INACCURACY else "inaccuracy"
    return "mistake" if cost < BLUNDER else "blunder"
