"""Checking a view that came from outside, so that bots can trust what they are given."""

from dataclasses import replace

from tarneeb.rules.cards import SUITS, TRICKS, Action, Seat, right_of
from tarneeb.rules.errors import UnreadableError
from tarneeb.rules.tricks import playable, winning_play
from tarneeb.rules.variant import variant_of
from tarneeb.rules.view import Phase, View


def check_possible(view: View) -> View:
    """The view with `legal` in the usual order, if its fields agree. `hand` may be cut short."""
    _check_cards(view)
    phase, to_act, legal = _turn(view)
    _require(view.phase == phase, f"its calls and plays make the phase {phase}")
    _require(view.to_act == to_act, f"to_act should be {'null' if to_act is None else to_act}")
    legal = legal if view.seat == to_act else ()
    _require(set(view.legal) == set(legal), f"legal should be [{', '.join(legal)}]")
    return replace(view, legal=legal)


def _require(holds: bool, complaint: str) -> None:
    if not holds:
        raise UnreadableError(f"the view is impossible: {complaint}")


def _check_cards(view: View) -> None:
    cards = [*view.hand, *(card for _, card in view.plays)]
    _require(len(set(cards)) == len(cards), "a card appears twice")
    ours = [*view.hand, *(card for seat, card in view.plays if seat == view.seat)]
    _require(len(ours) <= TRICKS, "the seat has more than 13 cards")
    variant = variant_of(view.rules)
    shown = "need a turned card" if variant.shows_card else "turn no card"
    _require(variant.shows_card == (view.turned is not None), f"these rules {shown}")
    trump = variant.fixed_trump(view.turned)
    _require(trump in (None, view.trump), f"trump should be {trump}")


def _turn(view: View) -> tuple[Phase, Seat | None, tuple[Action, ...]]:
    variant, dealer = variant_of(view.rules), view.dealer
    for at, (seat, call) in enumerate(view.calls):
        before = view.calls[:at]
        _require(seat == variant.next_caller(dealer, before), f"call {at + 1} is out of turn")
        allowed = variant.legal_calls(seat, dealer, before, view.scores)
        _require(call in allowed, f"seat {seat} cannot call {call}")
    caller = variant.next_caller(dealer, view.calls)
    leader = variant.first_leader(dealer, view.calls, view.scores) if caller is None else None
    if leader is not None and view.trump is not None:
        return _turn_in_play(view, leader)
    _require(not view.plays, "cards are played before the bidding is over and trump is known")
    _require(view.trump == variant.fixed_trump(view.turned), "trump is named too early")
    if caller is not None:
        return "bid", caller, variant.legal_calls(caller, dealer, view.calls, view.scores)
    return ("over", None, ()) if leader is None else ("trump", leader, SUITS)


def _turn_in_play(view: View, turn: Seat) -> tuple[Phase, Seat | None, tuple[Action, ...]]:
    for played, (seat, _) in enumerate(view.plays, 1):
        _require(seat == turn, f"play {played} is out of turn")
        trick = view.plays[played - 4 : played]
        turn = right_of(seat) if played % 4 else winning_play(trick, view.trump)[0]
    if len(view.plays) == 4 * TRICKS:
        return "over", None, ()
    opening = view.trump if not view.plays and variant_of(view.rules).opens_with_trump else None
    return "play", turn, playable(view.hand, view.trick[0][1][0] if view.trick else opening)
