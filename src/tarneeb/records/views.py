"""A seat's view as JSON, and back."""

from dataclasses import fields
from functools import lru_cache
from operator import attrgetter
from typing import Any

from msgspec import Struct

from tarneeb.records.reading import Whole, shaped
from tarneeb.rules.cards import TRUMPS, Phase
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.games import Rules
from tarneeb.rules.hand import checked_scores
from tarneeb.rules.notation import read_action, read_card, read_hand, read_seat
from tarneeb.rules.possible import check_possible
from tarneeb.rules.presets import read_rules
from tarneeb.rules.view import View

_FIELDS = [field.name for field in fields(View)]
_values_of = attrgetter(*_FIELDS)


class RulesJson(dict[str, Any]):
    """Rules in a message. Only `to_json` knows which house rules are written."""


class ViewJson(dict[str, Any]):
    """A view in a message."""


class _GivenView(Struct):
    rules: dict[str, Any]
    dealer: Whole
    phase: Phase
    hand: str | list[Any]
    calls: list[tuple[Whole, Any]]
    plays: list[tuple[Whole, Any]]
    scores: list[Whole]
    legal: list[Any]
    seat: Whole | None = None
    to_act: Whole | None = None
    trump: Any = None
    turned: Any = None


@lru_cache(maxsize=1024)
def write_rules(rules: Rules) -> RulesJson:
    """The result is shared, and must not be changed."""
    return RulesJson(rules.to_json())


def write_view(view: View) -> ViewJson:
    return ViewJson(zip(_FIELDS, _values_of(view), strict=True), rules=write_rules(view.rules))


def read_view(value: object) -> View:
    """Refuses a view that no game could give. Unknown fields are ignored."""
    try:
        given = shaped(value, _GivenView)
    except UnreadableError as error:
        raise UnreadableError(f"the view: {error}") from None
    rules = read_rules(given.rules)
    trump = None if given.trump is None else read_action(given.trump, "trump")
    if trump is not None and trump not in TRUMPS:
        raise UnreadableError(f"trump should be S, H, D, C, NT or null, not {quoted(trump)}")
    view = View(
        rules=rules,
        seat=None if given.seat is None else read_seat(given.seat, "seat"),
        dealer=read_seat(given.dealer, "dealer"),
        phase=given.phase,
        to_act=None if given.to_act is None else read_seat(given.to_act, "to_act"),
        hand=read_hand(given.hand),
        calls=tuple(
            (read_seat(seat, "a seat in calls"), read_action(call, "bid"))
            for seat, call in given.calls
        ),
        trump=trump,
        turned=None if given.turned is None else read_card(given.turned),
        plays=tuple(
            (read_seat(seat, "a seat in plays"), read_card(card)) for seat, card in given.plays
        ),
        scores=checked_scores(rules, given.scores),
        legal=tuple(read_action(action, given.phase) for action in given.legal),
    )
    return check_possible(view)
