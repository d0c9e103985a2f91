"""An action that takes every trick left however the cards lie, and what it is exactly worth.

Playouts would undervalue it, since the nets that finish them do not always find the sure line.
"""

from typing import NamedTuple

from tarneeb.bots.rule.certain import certain_call
from tarneeb.coach.chances import chance_to_win
from tarneeb.rules.calls import Bidding
from tarneeb.rules.cards import TRICKS, Action, team_of
from tarneeb.rules.claims import sure_card
from tarneeb.rules.game import team_lead
from tarneeb.rules.games import variant_of
from tarneeb.rules.view import View


class Exactly(NamedTuple):
    points: float
    win_chance: float


def proven_action(view: View) -> Action | None:
    return sure_card(view) or certain_call(view)


def proven_worth(view: View, action: Action) -> Exactly | None:
    """None while the own bids that it will defeat are not all known."""
    assert view.seat is not None
    variant, calling = variant_of(view.rules), view.phase == "bid"
    if calling and view.rules.own_bids:
        return None
    calls = (*view.calls, (view.seat, action)) if calling else view.calls
    tricks = list(view.tricks)
    tricks[view.seat] += TRICKS - sum(tricks)
    points = variant.points(Bidding.read(view.dealer, calls, view.scores), tricks)
    chance = chance_to_win(view.rules, [*map(sum, zip(view.scores, points, strict=True))])
    team = team_of(view.seat)
    return Exactly((1 - 2 * team) * team_lead(points), abs(team - chance))
