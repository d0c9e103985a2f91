"""What a player's own decisions gained on `hard`'s, in the chance of winning the game.

Wherever the player chose otherwise, both choices are played out on the same deals of the cards
that the player could not see. So neither the cards held, nor how the others lay, nor anyone else's
play counts for or against them.
"""

import functools
from collections.abc import Container

from tarneeb.bots.learned.appraisal import appraise
from tarneeb.bots.levels import bot
from tarneeb.coach.chances import chance_to_win
from tarneeb.coach.decisions import decisions
from tarneeb.coach.verdicts import Performance
from tarneeb.rules.cards import Seat
from tarneeb.rules.hand import Hand

_LAYOUTS = 32
_SEED = 71  # Not one that a bot searches with: the layouts that picked an action flatter it.
# The lead, each way, over which the worth of a point is averaged.
_SWING = 8
_bot = functools.cache(bot)


def performance(hand: Hand, seat: Seat, by_bot: Container[int] = ()) -> Performance:
    """The actions at the indexes in `by_bot` were not the player's, and count for nothing."""
    choices = list(decisions(hand, seat))
    own = [choice for choice in choices if choice.at not in by_bot]
    gain = 0.0
    for _, _, view, action in own:
        if (instead := _bot("hard").choose(view)) != action:
            tried = appraise(view, _LAYOUTS, _SEED, only=(action, instead))
            gain += tried.gain(action, over=instead).win_chance.mean
    return Performance(gain, _worth_of_a_point(hand) * len(own) / max(len(choices), 1))


def _worth_of_a_point(hand: Hand) -> float:
    def chance_with_a_lead_for(team: int) -> float:
        share = 2 * _SWING // len(hand.scores)
        scores = [score + share * (side % 2 == team) for side, score in enumerate(hand.scores)]
        return chance_to_win(hand.rules, scores)

    return max(chance_with_a_lead_for(0) - chance_with_a_lead_for(1), 0.0) / (2 * _SWING)
