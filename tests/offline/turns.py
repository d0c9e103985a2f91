"""Turns for comparing `hard` in plain Python with the compiled `hard`."""

from random import Random

from tarneeb import Game, bot, preset
from tarneeb.rules.games import PRESETS
from tarneeb.rules.house import choices
from tests.cards import any_scores


def hands_played(count, seed=0):
    """Each hand's states in turn, under any house rules and at any score, with `hard`'s choices.

    One action in ten is random, so that odd auctions and endings are met too.
    """
    rng, hard = Random(seed), bot("hard")
    for number in range(count):
        name = list(PRESETS)[number % len(PRESETS)]
        options = choices(type(PRESETS[name]))
        rules = preset(name, **{rule: rng.choice(values) for rule, values in options.items()})
        game = Game.start(rules, any_scores(rules, rng)).deal(rng)
        while game.to_act is not None:
            choice = hard.choose(game.view(game.to_act))
            if len(game.legal) > 1:
                yield game.hand, choice
            game = game.act(rng.choice(game.legal) if rng.random() < 0.1 else choice)
