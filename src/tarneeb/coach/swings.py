"""How much one seat's cards matter in a deal, seen with all four hands open."""

import numpy as np

from tarneeb.bots.kernel.notation import card_set
from tarneeb.bots.learned.policy import policy
from tarneeb.bots.learned.position import position
from tarneeb.bots.learned.trials import POINTS, try_on
from tarneeb.bots.levels import bot
from tarneeb.rules.cards import Seat
from tarneeb.rules.hand import Hand


def swings(hand: Hand, seat: Seat) -> list[int]:
    """The points between the seat's best and worst card at each turn, as `hard` plays on."""
    hard, found = bot("hard"), []
    while hand.to_act is not None:
        view = hand.view(hand.to_act)
        if hand.to_act == seat and hand.phase == "play":
            model, deal = position(view)
            layout = np.array([[card_set(held) for held in hand.held]], np.int64)
            points = try_on(model, deal, policy(model, deal).actions, layout)[POINTS]
            found.append(round(float(np.ptp(points))))
        hand = hand.act(hard.choose(view))
    return found
