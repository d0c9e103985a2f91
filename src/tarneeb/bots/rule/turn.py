"""The check that a bot makes before it thinks."""

from tarneeb.rules.cards import Seat
from tarneeb.rules.errors import IllegalActionError
from tarneeb.rules.view import View


def seat_to_act(view: View) -> Seat:
    if view.seat is None or not view.legal:
        raise IllegalActionError("it is not this seat's turn, so there is nothing to choose")
    return view.seat
