"""House rules, as frozen data, and the presets that name sets of them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Literal, TypeAlias, get_args

from tarneeb.rules.errors import RulesError, quoted
from tarneeb.rules.notation import plain


@dataclass(frozen=True, slots=True)
class _HouseRules:
    preset: str
    target: Literal[41, 31, 61] = 41

    def __post_init__(self) -> None:
        for name, values in choices(type(self)).items():
            value = getattr(self, name)
            # Python holds that 1 == True, so compare the types too.
            if not any(type(value) is type(ok) and value == ok for ok in values):
                allowed = ", ".join(map(json.dumps, values))
                raise RulesError(f"{name} cannot be {quoted(value)}; choose from {allowed}")

    def to_json(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __repr__(self) -> str:
        usual = PRESETS[self.preset].to_json().items()
        changes = (f", {k}={v!r}" for k, v in self.to_json().items() if (k, v) not in usual)
        return f"preset({self.preset!r}{''.join(changes)})"


@dataclass(frozen=True, slots=True, repr=False)
class TarneebRules(_HouseRules):
    """Tarneeb: an auction for the right to name trump, and scores by partnership."""

    own_bids: ClassVar[Literal[False]] = False

    auction: Literal["open", "one_round"] = "open"
    all_pass: Literal["same_dealer", "next_dealer", "dealer_bids"] = "same_dealer"
    first_lead_trump: Literal[False, True] = False
    failed_bid_multiplier: Literal[1, 2] = 1
    defenders_gain: Literal["tricks", "penalty"] = "tricks"
    kaboot: Literal[True, False] = True
    double_defenders_on_13: Literal[True, False] = True
    lose_at_minus_target: Literal[False, True] = False


@dataclass(frozen=True, slots=True, repr=False)
class OwnBidRules(_HouseRules):
    """Syrian 41 and 400: each player bids for their own tricks and keeps their own score."""

    own_bids: ClassVar[Literal[True]] = True

    trump_from: Literal["turned_card", "hearts"] = "turned_card"
    bid_values: Literal["face", "double_from_7", "400"] = "face"
    rising_minimums: Literal[False, True] = False
    failed_bid_to_opponents: Literal[False, True] = False
    win_needs: Literal["partner_positive", "opponents_positive"] = "partner_positive"


Rules: TypeAlias = TarneebRules | OwnBidRules


def choices(game: type[_HouseRules]) -> Mapping[str, tuple[str | int | bool, ...]]:
    """Each house rule of a game, with the values that it may take."""
    return {field.name: get_args(field.type) for field in fields(game) if field.name != "preset"}


PRESETS: Mapping[str, Rules] = {
    rules.preset: rules
    for rules in list[Rules](
        [
            TarneebRules("classic"),
            TarneebRules("classic-double", failed_bid_multiplier=2, defenders_gain="penalty"),
            OwnBidRules("syrian41"),
            OwnBidRules(
                "syrian41-transfer", failed_bid_to_opponents=True, win_needs="opponents_positive"
            ),
            OwnBidRules("400", trump_from="hearts", bid_values="400", rising_minimums=True),
        ]
    )
}


def preset(preset: str = "classic", **house_rules: object) -> Rules:
    """A preset's rules, with any changes: `preset("classic", target=61)`."""
    rules = PRESETS.get(_spelled(preset))
    if rules is None:
        raise RulesError(f"there is no preset {quoted(preset)}; {suggestion(preset, PRESETS)}")
    known = choices(type(rules))
    changes: dict[str, Any] = {}
    for rule, value in house_rules.items():
        if rule not in known:
            hint = suggestion(rule, known)
            raise RulesError(f"{rules.preset} has no house rule {quoted(rule)}; {hint}")
        if (spelled := _spelled(value)) != _spelled(getattr(rules, rule)):
            changes[rule] = next((ok for ok in known[rule] if _spelled(ok) == spelled), value)
    return replace(rules, **changes) if changes else rules


def rules_from(rules: Rules | str) -> Rules:
    """Wherever the library takes rules, a preset's name will do."""
    return rules if isinstance(rules, _HouseRules) else preset(rules)


def read_rules(data: object) -> Rules:
    """Rules from their JSON form: `{"preset": "classic", "target": 61}`."""
    if not isinstance(data, dict):
        raise RulesError(f'rules are an object like {{"preset": "classic"}}, not {quoted(data)}')
    return preset(**{str(name): value for name, value in data.items()})


def suggestion(word: object, known: Mapping[str, object]) -> str:
    """What to tell someone who gave a name that is not among the known ones."""
    from difflib import get_close_matches  # Slow to import, and only mistakes need it.

    near = get_close_matches(_spelled(word)[:40], list(known), n=1)
    return f"did you mean {near[0]}?" if near else f"choose from {', '.join(known)}"


def _spelled(value: object) -> str:
    """One spelling for 41, 41.0, "41" and "٤١", and for true and "True"."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return plain(str(value)).lower() if isinstance(value, str | int) else ""
