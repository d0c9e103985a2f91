"""The bots and the hints that need no server."""

import functools

from tarneeb.bots.levels import Bot, bot
from tarneeb.bots.rule.counting import best_trump, count_tricks
from tarneeb.coach.reasons.explaining import reason_for
from tarneeb.coach.verdicts import Advice, Bidding, Reason
from tarneeb.rules.calls import CALLS, Bid
from tarneeb.rules.cards import Action
from tarneeb.rules.view import View

LEVELS = ("easy", "normal", "hard")
STRONGEST = LEVELS[-1]

_PLAIN = Reason("hard", "This is what the hard bot would do.", "هذا ما كان سيفعله الروبوت القوي.")


@functools.cache
def _strongest() -> Bot:
    return bot(STRONGEST)


def choose(level: str, view: View, seed: int) -> Action:
    """A level that needs a server is played by the strongest that does not."""
    return (bot(level, seed) if level in LEVELS[:-1] else _strongest()).choose(view)


def advise(view: View) -> Advice:
    """A hint with no odds, which would take hundreds of playouts."""
    action = _strongest().choose(view)
    if view.phase != "bid":
        return Advice(action, reason_for(view, action) or _PLAIN, (), None)
    call = CALLS[action]
    trump = view.trump or (isinstance(call, Bid) and call.trump) or best_trump(view.hand)
    count = count_tricks(view.hand, trump)
    reason = Reason(
        _PLAIN.code,
        f"{_PLAIN.en} With [{trump}], the tricks in your own hand count about {count.total:.0f}.",
        f"{_PLAIN.ar} مع [{trump}]، لمّات يدك وحدها نحو {count.total:.0f}.",
    )
    return Advice(action, reason, (), Bidding(trump, *count, levels=()))
