"""The check that a bot makes before it thinks."""

from tarneeb.rules.cards import Seat
from tarneeb.rules.errors import IllegalActionError, UnreadableError, quoted
from tarneeb.rules.view import View


def seat_to_act(view: View) -> Seat:
    if not isinstance(view, View):
        raise UnreadableError(f"a bot takes a View, like game.view(seat), not {quoted(view)}")
    if view.seat is None or not view.legal:
        raise IllegalActionError("it is not this seat's turn, so there is nothing to choose")
    return view.seat
