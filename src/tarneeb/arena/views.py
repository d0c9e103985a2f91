"""A seat's view as JSON, and back."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, get_args

from tarneeb.arena.possible import check_possible
from tarneeb.records.reading import a_list, a_number, an_object
from tarneeb.rules.cards import SUITS, Seat
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.hand import checked_scores
from tarneeb.rules.house import read_rules
from tarneeb.rules.notation import read_action, read_card, read_hand, read_seat
from tarneeb.rules.view import Phase, View


def write_view(view: View) -> dict[str, Any]:
    written = {field.name: getattr(view, field.name) for field in fields(view)}
    return written | {"rules": view.rules.to_json()}


def read_view(value: object) -> View:
    """Refuses a view that no game could give. Unknown fields are ignored."""
    data = an_object(value, "view")
    rules = read_rules(an_object(data.get("rules"), "rules"))
    phase: Any = data.get("phase")
    if phase not in get_args(Phase):
        raise UnreadableError(f"phase should be bid, trump, play or over, not {quoted(phase)}")
    trump = None if data.get("trump") is None else read_action(data["trump"])
    if trump is not None and trump not in SUITS:
        raise UnreadableError(f"trump should be S, H, D, C or null, not {quoted(trump)}")
    scores = [a_number(score, "a score") for score in a_list(data.get("scores"), "scores")]
    hand = data.get("hand")
    view = View(
        rules=rules,
        seat=None if data.get("seat") is None else _seat(data["seat"], "seat"),
        dealer=_seat(data.get("dealer"), "dealer"),
        phase=phase,
        to_act=None if data.get("to_act") is None else _seat(data["to_act"], "to_act"),
        hand=read_hand(hand if isinstance(hand, str) else a_list(hand, "hand")),
        calls=_by_seat(data.get("calls"), "calls", read_action),
        trump=trump,
        turned=None if data.get("turned") is None else read_card(data["turned"]),
        plays=_by_seat(data.get("plays"), "plays", read_card),
        scores=checked_scores(rules, scores),
        legal=tuple(map(read_action, a_list(data.get("legal"), "legal"))),
    )
    return check_possible(view)


def _seat(value: object, name: str) -> Seat:
    return read_seat(a_number(value, name), name)


def _by_seat(
    value: object, name: str, read: Callable[[object], str]
) -> tuple[tuple[Seat, str], ...]:
    pairs = (a_list(pair, f"each of {name}", 2) for pair in a_list(value, name))
    return tuple((_seat(seat, f"a seat in {name}"), read(action)) for seat, action in pairs)
