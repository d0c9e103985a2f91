"""What every game's house rules share: checking their values, and their stored form."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Literal, TypeAlias, TypeVar, get_args

from tarneeb.rules.errors import RulesError, quoted

T = TypeVar("T")
R = TypeVar("R", bound="HouseRules")

RuleValue: TypeAlias = str | int | bool


def added_later(default: T) -> T:
    """Declares a house rule that is newer than the first release of its game.

    Such a rule is written only where it differs from its default. Older programs can then still
    read a game that does not use it, and nothing stored under the rules changes its key.
    """
    return field(default=default, metadata={"added_later": True})


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A game's house rules. Each is a field whose type lists its values, the default first."""

    _PRESETS: ClassVar[Mapping[str, Mapping[str, RuleValue]]]  # How each differs from the defaults.

    preset: str
    target: Literal[41, 31, 51, 61] = 41

    def __post_init__(self) -> None:
        for name, values in choices(type(self)).items():
            value = getattr(self, name)
            # Python holds that 1 == True, so compare the types too.
            if not any(type(value) is type(ok) and value == ok for ok in values):
                allowed = ", ".join(map(json.dumps, values))
                raise RulesError(f"{name} cannot be {quoted(value)}; choose from {allowed}")

    def to_json(self) -> dict[str, Any]:
        """The rules as records and messages hold them. `preset(**rules.to_json())` reads them."""
        # A reader fills gaps from the preset, so a rule that the preset sets is always written.
        of_preset = self._PRESETS[self.preset]
        return {
            rule.name: getattr(self, rule.name)
            for rule in fields(self)
            if not rule.metadata.get("added_later")
            or rule.name in of_preset
            or getattr(self, rule.name) != rule.default
        }

    def __repr__(self) -> str:
        usual = presets_of(type(self))[self.preset]
        changed = [
            rule for rule in choices(type(self)) if getattr(self, rule) != getattr(usual, rule)
        ]
        changes = "".join(f", {rule}={getattr(self, rule)!r}" for rule in changed)
        return f"preset({self.preset!r}{changes})"


def choices(kind: type[HouseRules]) -> Mapping[str, tuple[RuleValue, ...]]:
    """Each house rule of a game, with the values that it may take."""
    return {rule.name: get_args(rule.type) for rule in fields(kind) if rule.name != "preset"}


def presets_of(kind: type[R]) -> dict[str, R]:
    presets: Mapping[str, Any] = kind._PRESETS
    return {name: kind(name, **changes) for name, changes in presets.items()}
