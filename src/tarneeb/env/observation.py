"""A seat's view as numbers. Seats count from the observer: me, right, partner, left."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from typing import Any, get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tarneeb.rules.calls import (
    DOUBLE,
    NUMBER_BIDS,
    REDEAL,
    REDOUBLE,
    TRUMP_BIDS,
    Bid,
    Double,
    Redeal,
)
from tarneeb.rules.cards import DECK, NO_TRUMP, PASS, SUITS, TRICKS, Action, Phase, round_from
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.games import Rules, variant_of
from tarneeb.rules.view import View, bidding_in

Observation = dict[str, NDArray[Any]]

_CALLS = (PASS, *(bid.text for bid in NUMBER_BIDS[2:]))
ACTIONS: tuple[Action, ...] = (*DECK, *_CALLS, *SUITS)
"""The action that each number stands for, under rules that have no others."""

_LATER = (NO_TRUMP, REDEAL.text, DOUBLE.text, REDOUBLE.text, *(bid.text for bid in TRUMP_BIDS))
ALL_ACTIONS: tuple[Action, ...] = (*ACTIONS, *_LATER)
"""The same, followed by the actions that only rules with no-trump, redeals or suit bids have."""

_NUMBER = {action: number for number, action in enumerate(ALL_ACTIONS)}
_BID_NUMBER = {bid: number for number, bid in enumerate(TRUMP_BIDS)}

_SIZES = {
    "hand": 52,
    "trick": 4 * 52,
    "played": 4 * 52,
    "order": 52,
    "turned": 52,
    "calls": 4 * len(_CALLS),
    "voids": 4 * 4,
    "trump": 4,
    "phase": 4,
    "dealer": 4,
    "to_act": 4,
    "tricks": 4,
    "scores": 4,
}
_LATER_SIZES = {
    "no_trump": 1,
    "redeal": 4,
    "suit_bids": 4 * len(TRUMP_BIDS),
    "doubles": 4 * len(TRUMP_BIDS),
    "redoubles": 4 * len(TRUMP_BIDS),
    "stake": 3,
    "since_bid": 1,
}
_ALL_SIZES = _SIZES | _LATER_SIZES
_AT = dict(zip(_ALL_SIZES, accumulate(_ALL_SIZES.values(), initial=0), strict=False))
ALL_FIELDS: Mapping[str, slice] = {
    name: slice(at, at + _ALL_SIZES[name]) for name, at in _AT.items()
}
"""Where each part of an observation lies, under rules that have `ALL_ACTIONS`."""
FIELDS: Mapping[str, slice] = {name: ALL_FIELDS[name] for name in _SIZES}
"""The parts that every observation has."""

_MOST_SINCE_BID = 9  # Two passes before a double and before a redouble, and then three.
_MOST_TARGETS = 2  # A score is given in targets, and no further from 0 than this.


@cache
def shapes(rules: Rules) -> tuple[int, int]:
    """The number of actions, and the size of an observation. Released presets keep theirs."""
    variant = variant_of(rules)
    offered = {*variant.trumps, *(call.text for call in (*variant.ladder, *variant.other_calls))}
    if offered.isdisjoint(_LATER):
        return len(ACTIONS), sum(_SIZES.values())
    return len(ALL_ACTIONS), sum(_ALL_SIZES.values())


def observation_space(rules: Rules) -> spaces.Dict:
    actions, size = shapes(rules)
    low, high = np.zeros(size, np.float32), np.ones(size, np.float32)
    low[FIELDS["scores"]], high[FIELDS["scores"]] = -_MOST_TARGETS, _MOST_TARGETS
    mask = spaces.Box(0, 1, (actions,), np.int8)
    return spaces.Dict({"observation": spaces.Box(low, high), "action_mask": mask})


def observe(view: View) -> Observation:
    """What the environment shows a seat, so that a trained agent can play wherever a bot can."""
    if not isinstance(view, View):
        raise UnreadableError(f"observe takes a View, like game.view(seat), not {quoted(view)}")
    if view.seat is None:
        raise UnreadableError("an observation is a seat's, not a spectator's")
    seats = round_from(view.seat)
    place = seats.index
    ones = [_AT["hand"] + _NUMBER[card] for card in view.hand]
    ones += [_AT["trick"] + 52 * place(seat) + _NUMBER[card] for seat, card in view.trick]
    ones += [_AT["played"] + 52 * place(seat) + _NUMBER[card] for seat, card in view.plays]
    ones += [
        _AT["calls"] + len(_CALLS) * place(by) + _CALLS.index(c)
        for by, c in view.calls
        if c in _CALLS
    ]
    for seat, voids in enumerate(view.voids):
        ones += [_AT["voids"] + 4 * place(seat) + SUITS.index(suit) for suit in voids]
    ones += [_AT["phase"] + get_args(Phase).index(view.phase), _AT["dealer"] + place(view.dealer)]
    if view.turned:
        ones.append(_AT["turned"] + _NUMBER[view.turned])
    if view.trump == NO_TRUMP:
        ones.append(_AT["no_trump"])
    elif view.trump:
        ones.append(_AT["trump"] + SUITS.index(view.trump))
    if view.to_act is not None:
        ones.append(_AT["to_act"] + place(view.to_act))

    actions, size = shapes(view.rules)
    numbers = np.zeros(size, np.float32)
    numbers[ones] = 1
    if actions > len(ACTIONS):
        _add_later_calls(numbers, view, seats)
    for count, (_, card) in enumerate(view.plays, 1):
        numbers[_AT["order"] + _NUMBER[card]] = count / len(DECK)
    tricks, scores = view.tricks, view.scores
    numbers[FIELDS["tricks"]] = [tricks[seat] / TRICKS for seat in seats]
    targets = [scores[seat % len(scores)] / view.rules.target for seat in seats]
    numbers[FIELDS["scores"]] = [max(-_MOST_TARGETS, min(_MOST_TARGETS, t)) for t in targets]

    mask = np.zeros(actions, np.int8)
    mask[[_NUMBER[action] for action in view.legal]] = 1
    return {"observation": numbers, "action_mask": mask}


def _add_later_calls(numbers: NDArray[np.float32], view: View, seats: tuple[int, ...]) -> None:
    """A double is marked at the bid that it doubled, so the auction's order can be read."""
    bidding, bid_number = bidding_in(view), 0
    for seat, call in bidding.calls:
        row = len(TRUMP_BIDS) * seats.index(seat)
        if isinstance(call, Bid) and call.trump:
            bid_number = _BID_NUMBER[call]
            numbers[_AT["suit_bids"] + row + bid_number] = 1
        elif isinstance(call, Double):
            numbers[_AT["doubles" if call is DOUBLE else "redoubles"] + row + bid_number] = 1
        elif isinstance(call, Redeal):
            numbers[_AT["redeal"] + seats.index(seat)] = 1
    numbers[_AT["stake"] + bidding.stake // 2] = 1
    numbers[_AT["since_bid"]] = min(len(bidding.since_last_bid) / _MOST_SINCE_BID, 1)
