"""Checking a view that came from outside, so that bots can trust what they are given."""

from functools import cache

from msgspec.structs import replace

from tarneeb.rules.cards import DECK, SEATS, TRICKS, Card, Seat
from tarneeb.rules.deal import Deal
from tarneeb.rules.errors import UnreadableError
from tarneeb.rules.games import Rules, variant_of
from tarneeb.rules.hand import Hand, bidding_of
from tarneeb.rules.view import View


def check_possible(view: View) -> View:
    """The view as the rules would give it, if its fields agree. `hand` may be cut short."""
    cards = [*view.hand, *(card for _, card in view.plays)]
    _require(len(set(cards)) == len(cards), "a card appears twice")
    true = _replayed(view).view(view.seat)
    _require(view.phase == true.phase, f"its calls and plays make the phase {true.phase}")
    to_act = "null" if true.to_act is None else true.to_act
    _require(view.to_act == true.to_act, f"to_act should be {to_act}")
    _require(set(view.legal) == set(true.legal), f"legal should be [{', '.join(true.legal)}]")
    return true


def _require(holds: bool, complaint: str) -> None:
    if not holds:
        raise UnreadableError(f"the view is impossible: {complaint}")


def _replayed(view: View) -> Hand:
    hand = _with_known_cards(view)
    for number, (seat, call) in enumerate(view.calls, 1):
        _require(hand.phase == "bid" and seat == hand.to_act, f"call {number} is out of turn")
        _require(call in hand.legal, f"seat {seat} cannot call {call}")
        hand = hand.act(call)
    if hand.phase == "trump" and view.trump is not None:
        _require(view.trump in hand.legal, f"these rules do not allow {view.trump} as trump")
        hand = hand.act(view.trump)
    early = "cards are played before the bidding is over and trump is known"
    _require(hand.phase == "play" or not view.plays, early)
    wrong = f"trump should be {hand.trump}" if hand.trump else "trump is named too early"
    _require(view.trump == hand.trump, wrong)
    for number, (seat, card) in enumerate(view.plays, 1):
        _require(seat == hand.to_act, f"play {number} is out of turn")
        # Whether a seat had to follow suit depends on cards that the view does not show.
        hand = replace(hand, legal=(card,)).act(card)
    return hand


def _with_known_cards(view: View) -> Hand:
    """The hand before its first call, in which each seat holds only what the view shows of it."""
    variant = variant_of(view.rules)
    shown = "need a turned card" if variant.shows_card else "turn no card"
    _require(variant.shows_card == (view.turned is not None), f"these rules {shown}")
    held = tuple(_known_cards(view, seat) for seat in SEATS)
    _require(all(len(cards) <= TRICKS for cards in held), "the seat has more than 13 cards")
    return holding_only(held, view.rules, view.dealer, view.turned, view.scores)


def holding_only(
    held: tuple[tuple[Card, ...], ...],
    rules: Rules,
    dealer: Seat,
    turned: Card | None,
    scores: tuple[int, ...],
) -> Hand:
    """A hand before its first call, with only the known cards. Its `deal` means nothing."""
    hand = Hand.start(rules, _any_deal(dealer, turned), scores)
    assert hand.to_act is not None
    calls = variant_of(rules).legal_calls(bidding_of(hand), hand.to_act, held[hand.to_act])
    return replace(hand, held=held, legal=tuple(call.text for call in calls))


@cache
def _any_deal(dealer: Seat, turned: Card | None) -> Deal:
    return Deal.from_deck(dealer, sorted(DECK, key=lambda card: card == turned))


def _known_cards(view: View, seat: Seat) -> tuple[Card, ...]:
    played = (card for player, card in view.plays if player == seat)
    return (*(view.hand if seat == view.seat else ()), *played)
