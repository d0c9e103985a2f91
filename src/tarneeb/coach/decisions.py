"""The moments of a hand at which a seat had a choice."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from tarneeb.rules.cards import Action, Seat
from tarneeb.rules.hand import Hand
from tarneeb.rules.view import View


class Decision(NamedTuple):
    """`at` is the index into the hand's actions."""

    at: int
    seat: Seat
    view: View
    action: Action


def decisions(
    hand: Hand, seat: Seat | None = None, without: Container[int] = ()
) -> Iterator[Decision]:
    """One seat's, or everyone's, but for the indexes in `without`, such as a record's `by_bot`."""
    state = Hand.start(hand.rules, hand.deal, hand.scores)
    for at, action in enumerate(hand.actions):
        actor = state.to_act
        assert actor is not None
        if len(state.legal) > 1 and seat in (None, actor) and at not in without:
            yield Decision(at, actor, state.view(actor), action)
        state = state.act(action)
