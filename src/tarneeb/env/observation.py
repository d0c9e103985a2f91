"""A seat's view as numbers. Seats count from the observer: me, right, partner, left."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any, get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tarneeb.rules.calls import NUMBER_BIDS
from tarneeb.rules.cards import DECK, PASS, SUITS, TRICKS, Action, Phase, round_from
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.view import View

Observation = dict[str, NDArray[Any]]

_CALLS = (PASS, *(bid.text for bid in NUMBER_BIDS[2:]))
ACTIONS: tuple[Action, ...] = (*DECK, *_CALLS, *SUITS)
"""The action that each number stands for."""

_NUMBER = {action: number for number, action in enumerate(ACTIONS)}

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
_AT = dict(zip(_SIZES, accumulate(_SIZES.values(), initial=0), strict=False))
FIELDS: Mapping[str, slice] = {name: slice(at, at + _SIZES[name]) for name, at in _AT.items()}
"""Where each part of an observation lies."""

_SIZE = sum(_SIZES.values())
_MOST_TARGETS = 2  # A score is given in targets, and no further from 0 than this.


def observation_space() -> spaces.Dict:
    low, high = np.zeros(_SIZE, np.float32), np.ones(_SIZE, np.float32)
    low[FIELDS["scores"]], high[FIELDS["scores"]] = -_MOST_TARGETS, _MOST_TARGETS
    mask = spaces.Box(0, 1, (len(ACTIONS),), np.int8)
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
    ones += [_AT["calls"] + len(_CALLS) * place(by) + _CALLS.index(c) for by, c in view.calls]
    for seat, voids in enumerate(view.voids):
        ones += [_AT["voids"] + 4 * place(seat) + SUITS.index(suit) for suit in voids]
    ones += [_AT["phase"] + get_args(Phase).index(view.phase), _AT["dealer"] + place(view.dealer)]
    if view.turned:
        ones.append(_AT["turned"] + _NUMBER[view.turned])
    if view.trump:
        ones.append(_AT["trump"] + SUITS.index(view.trump))
    if view.to_act is not None:
        ones.append(_AT["to_act"] + place(view.to_act))

    numbers = np.zeros(_SIZE, np.float32)
    numbers[ones] = 1
    for count, (_, card) in enumerate(view.plays, 1):
        numbers[_AT["order"] + _NUMBER[card]] = count / len(DECK)
    tricks, scores = view.tricks, view.scores
    numbers[FIELDS["tricks"]] = [tricks[seat] / TRICKS for seat in seats]
    targets = [scores[seat % len(scores)] / view.rules.target for seat in seats]
    numbers[FIELDS["scores"]] = [max(-_MOST_TARGETS, min(_MOST_TARGETS, t)) for t in targets]

    mask = np.zeros(len(ACTIONS), np.int8)
    mask[[_NUMBER[action] for action in view.legal]] = 1
    return {"observation": numbers, "action_mask": mask}
