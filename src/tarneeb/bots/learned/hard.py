"""The `hard` level: the nets alone."""

from random import Random

from tarneeb.bots.kernel.notation import action_name
from tarneeb.bots.learned.policy import policy
from tarneeb.bots.learned.position import position
from tarneeb.rules.cards import Action
from tarneeb.rules.game import Game
from tarneeb.rules.view import View


def opening_views() -> list[View]:
    """One view of each game. Thinking about them loads all the weights and compiled code."""
    hands = (Game.start(preset).deal(Random(0)).hand for preset in ("classic", "syrian41"))
    return [hand.view(hand.to_act) for hand in hands]


class Hard:
    """It uses no random numbers, so the seed changes nothing."""

    def __init__(self, seed: int = 0) -> None:
        for view in opening_views():
            self.choose(view)

    def choose(self, view: View, ms: float = 300) -> Action:
        model, deal = position(view)
        return action_name(deal["phase"], policy(model, deal).choice)
