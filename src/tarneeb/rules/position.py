"""A position from real life, as one player knows it: their own cards, and what all have seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace as with_fields
from itertools import combinations
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tarneeb.rules.calls import CALLS
from tarneeb.rules.cards import PASS, RANK, SEATS, SUIT_NAMES, TRICKS, Action, Card, Seat, in_order
from tarneeb.rules.errors import IllegalActionError, UnreadableError, quoted
from tarneeb.rules.faces import Cards
from tarneeb.rules.games import Rules, variant_of
from tarneeb.rules.hand import Hand, checked_scores
from tarneeb.rules.notation import read_action, read_card, read_seat
from tarneeb.rules.possible import holding_only
from tarneeb.rules.view import View, bidding_in

MOST_ACTIONS = 400  # The longest auction and the play come to 371.
MOST_POINTS = 9999

Cause = Literal[
    "hand_size",
    "twice",
    "game_over",
    "no_turned",
    "turned",
    "unreadable",
    "not_allowed",
    "not_held",
    "my_card",
    "must_follow",
    "showed_out",
    "no_layout",
]


class PositionFault(Struct, frozen=True):
    """Why a position cannot be. `at` counts the actions that stand before the one at fault."""

    cause: Cause
    at: int | None = None
    action: Action | None = None


class ImpossibleError(UnreadableError):
    def __init__(self, fault: PositionFault, why: str) -> None:
        super().__init__(fault, why)  # Unpickling calls this again with these.
        self.fault = fault

    def __str__(self) -> str:
        at, action = self.fault.at, self.fault.action
        place = "" if at is None else f"action {at + 1}{f', {action}' if action else ''}: "
        return f"{place}{self.args[1]}"


def read_cards(cards: object) -> tuple[Card, ...]:
    """A written hand, cards with spaces between them, or a list. Each card may be given once."""
    if not isinstance(cards, Iterable):
        raise UnreadableError(f"{quoted(cards)} is not a hand; write it like AK5.QT2..9876543")
    return checked_distinct(tuple(map(str, Cards(cards))))


def checked_distinct(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    for card, times in Counter(cards).items():
        if times > 1:
            raise ImpossibleError(PositionFault("twice", None, card), f"{card} is given twice")
    return cards


def split_actions(actions: object) -> Sequence[object]:
    """From a list, or from text with spaces or commas between them."""
    if isinstance(actions, str):
        actions = actions.replace(",", " ").replace("\N{ARABIC COMMA}", " ").split()
    if not isinstance(actions, Sequence):
        raise UnreadableError(f"actions are text or a list, not {quoted(actions)}")
    if len(actions) > MOST_ACTIONS:
        raise UnreadableError(f"no hand has more than {MOST_ACTIONS} actions")
    return actions


def read_position(
    rules: Rules,
    seat: Seat,
    dealer: Seat,
    hand: object,
    actions: object = (),
    scores: Sequence[int] | None = None,
    turned: object = None,
) -> View:
    """The seat's view after the actions. `hand` is its 13 cards, or those that it has left."""
    seat, dealer = read_seat(seat, "the seat"), read_seat(dealer, "the dealer")
    mine, actions, variant = read_cards(hand), split_actions(actions), variant_of(rules)
    scores = checked_scores(rules, scores)
    if max(map(abs, scores)) > MOST_POINTS:
        raise UnreadableError(f"a score lies within {MOST_POINTS} of zero")
    if variant.winner(scores) is not None:
        raise ImpossibleError(PositionFault("game_over"), "at those scores the game is over")
    if variant.shows_card and turned is None:
        raise ImpossibleError(PositionFault("no_turned"), "these rules need the turned card")
    shown = read_card(turned) if variant.shows_card else None

    def start(cards: tuple[Card, ...]) -> Hand:
        held = tuple(cards if each == seat else () for each in SEATS)
        return holding_only(held, rules, dealer, shown, scores)

    if len(mine) < TRICKS:
        plays = _after(start(mine), seat, actions, checked=False).plays
        mine = in_order({*mine, *(card for player, card in plays if player == seat)})
    if len(mine) != TRICKS:
        why = f"the cards held and those played by seat {seat} come to {len(mine)}, not 13"
        raise ImpossibleError(PositionFault("hand_size"), why)
    if shown and (shown in mine) != (seat == dealer):
        why = f"the turned card, {shown}, must be in the dealer's hand and in no other"
        raise ImpossibleError(PositionFault("turned", None, shown), why)
    return _after(start(mine), seat, actions, checked=True).view(seat)


def possible_actions(view: View) -> tuple[Action, ...]:
    """What the seat to act may do, as far as the view shows."""
    if view.to_act is None or view.to_act == view.seat:
        return view.legal
    if view.phase == "play":
        return tuple(card for card in view.unseen if not _fault_of_another(view, card))
    variant, bidding = variant_of(view.rules), bidding_in(view)
    calls = variant.legal_calls(bidding, view.to_act, ()) if view.phase == "bid" else ()
    return tuple(call.text for call in calls) or variant.trumps


def _after(hand: Hand, seat: Seat, actions: Sequence[object], checked: bool) -> Hand:
    for at, text in enumerate(actions):
        try:
            action = read_action(text, hand.phase)
        except UnreadableError as error:
            raise ImpossibleError(PositionFault("unreadable", at), str(error)) from None
        player = hand.to_act
        if player is not None and hand.phase == "play" and action in RANK:
            if checked and (fault := _card_fault(hand.view(seat), action)):
                raise ImpossibleError(PositionFault(fault[0], at, action), fault[1])
            held = [*hand.held]
            held[player] = in_order({*held[player], action})
            hand = replace(hand, held=tuple(held), legal=(action,))
        try:
            hand = hand.act(action)
        except IllegalActionError as error:
            why = f"{error}{_reminder(hand, action)}"
            raise ImpossibleError(PositionFault("not_allowed", at, action), why) from None
    return hand


def _reminder(hand: Hand, action: Action) -> str:
    """People recall an auction with more passes than it had, or fewer."""
    if action == PASS and hand.phase in ("trump", "play"):
        return ". The bidding was already over, so leave this pass out"
    if hand.phase == "bid" and hand.calls and action not in CALLS:
        return ". The bidding is not over yet, so a pass may be missing"
    return ""


def _card_fault(view: View, card: Card) -> tuple[Cause, str] | None:
    if any(card == played for _, played in view.plays):
        return "twice", "that card has already been played"
    if view.to_act != view.seat:
        return _fault_of_another(view, card)
    if card not in view.hand:
        return "not_held", f"it is seat {view.seat}'s turn, and that card is not in its hand"
    if card not in view.legal:
        return "must_follow", f"seat {view.seat} must play {SUIT_NAMES[view.legal[0][0]]}"
    return None


def _fault_of_another(view: View, card: Card) -> tuple[Cause, str] | None:
    player = view.to_act
    assert player is not None
    if card in view.hand:
        return "my_card", f"it is seat {player}'s turn, and seat {view.seat} holds that card"
    if card == view.turned and player != view.dealer:
        return "turned", f"it is seat {player}'s turn, and the dealer holds that card"
    if card[0] in view.voids[player]:
        return "showed_out", f"seat {player} has shown that it has no {SUIT_NAMES[card[0]]}"
    if not _has_layout(with_fields(view, plays=(*view.plays, (player, card)))):
        return "no_layout", "no deal of the unseen cards then fits the suits not followed"
    return None


def _has_layout(view: View) -> bool:
    """By Hall's theorem: no group of seats may be left with more cards than it has room for."""
    others, voids = [seat for seat in SEATS if seat != view.seat], view.voids
    played = Counter(seat for seat, _ in view.plays)
    holders = Counter(
        frozenset(
            seat
            for seat in ([view.dealer] if card == view.turned else others)
            if card[0] not in voids[seat]
        )
        for card in view.unseen
    )
    return all(
        sum(count for seats, count in holders.items() if seats <= set(group))
        <= sum(TRICKS - played[seat] for seat in group)
        for size in range(3)
        for group in combinations(others, size)
    )
