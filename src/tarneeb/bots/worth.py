"""What each action is worth, as the library offers it."""

from dataclasses import dataclass

from tarneeb.bots.learned import appraisal
from tarneeb.rules.cards import Action
from tarneeb.rules.view import View


@dataclass(frozen=True, slots=True)
class Worth:
    """To the seat's team: what the deal adds to its lead, and its chance of winning the game.

    Each error is one standard error of the difference from the best action.
    """

    points: float
    points_error: float
    win_chance: float
    win_chance_error: float


def appraise(view: View, *, layouts: int = 300, seed: int = 0) -> dict[Action, Worth]:
    """`expert` tries every legal action on so many deals of the unseen cards. The best is first."""
    tried = appraisal.appraise(view, layouts, seed)
    worths = {}
    for action in view.legal:
        worth, gain = tried.worth(action), tried.gain(action, tried.best)
        figures = worth.points.mean, gain.points.error, worth.win_chance.mean, gain.win_chance.error
        worths[action] = Worth(*(round(figure, 4) for figure in figures))
    return dict(sorted(worths.items(), key=lambda item: (-item[1].win_chance, -item[1].points)))
