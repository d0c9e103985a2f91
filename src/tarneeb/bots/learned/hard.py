"""The `hard` level: the nets alone."""

from random import Random

from tarneeb.bots.kernel.notation import action_name
from tarneeb.bots.learned.policy import policy
from tarneeb.bots.learned.position import position
from tarneeb.bots.learned.weights import trained_model
from tarneeb.bots.rule.certain import certain_call
from tarneeb.rules.cards import Action
from tarneeb.rules.game import Game
from tarneeb.rules.view import View

_GAMES = ("classic", "syrian41", "egyptian")


def opening_views() -> list[View]:
    """One view of each game. Thinking about them loads all the weights and compiled code."""
    hands = (Game.start(preset).deal(Random(0)).hand for preset in _GAMES)
    return [hand.view(hand.to_act) for hand in hands]


class Hard:
    """It uses no random numbers, so the seed changes nothing."""

    def __init__(self, seed: int = 0) -> None:
        for view in opening_views():
            self.choose(view)

    def choose(self, view: View, ms: float = 300) -> Action:
        model, (_, deal) = trained_model(view.rules), position(view)
        return certain_call(view) or action_name(deal["phase"], policy(model, deal).choice)
