"""What each action is worth, as the library offers it."""

from dataclasses import dataclass

from tarneeb.bots.learned import appraisal
from tarneeb.rules.cards import Action
from tarneeb.rules.view import View


@dataclass(frozen=True, slots=True)
class Worth:
    """What one action is worth to the team of the seat that takes it.

    Attributes:
        points: What the deal is expected to add to the team's lead.
        points_error: One standard error of the gap in points from the best action.
        win_chance: The team's chance of winning the game, from 0 to 1.
        win_chance_error: One standard error of the gap in that chance from the best action.
    """

    points: float
    points_error: float
    win_chance: float
    win_chance_error: float


def appraise(view: View, *, layouts: int = 300, seed: int = 0) -> dict[Action, Worth]:
    """Tries every legal action on `layouts` deals of the unseen cards. The best comes first.

    >>> from random import Random
    >>> from tarneeb import Game
    >>> game = Game.start().deal(Random(1))
    >>> set(appraise(game.view(game.to_act), layouts=20)) == set(game.legal)
    True
    """
    tried = appraisal.appraise(view, layouts, seed)
    worths = {}
    for action in view.legal:
        worth, gain = tried.worth(action), tried.gain(action, tried.best)
        figures = worth.points.mean, gain.points.error, worth.win_chance.mean, gain.win_chance.error
        worths[action] = Worth(*(round(figure, 4) for figure in figures))
    return dict(sorted(worths.items(), key=lambda item: (-item[1].win_chance, -item[1].points)))
