"""Making rules from a preset's name and house rules, as people and programs give them."""

from dataclasses import replace
from typing import Any

from tarneeb.rules.errors import RulesError, quoted
from tarneeb.rules.games import PRESETS, Rules
from tarneeb.rules.house import HouseRules, choices
from tarneeb.rules.notation import spelled, suggestion


def preset(preset: str = "classic", **house_rules: object) -> Rules:
    """A preset's rules, with any house rules changed.

    >>> preset("classic", target=61).target
    61
    """
    rules = PRESETS.get(spelled(preset))
    if rules is None:
        raise RulesError(f"there is no preset {quoted(preset)}; {suggestion(preset, PRESETS)}")
    known = choices(type(rules))
    changes: dict[str, Any] = {}
    for rule, value in house_rules.items():
        if rule not in known:
            hint = suggestion(rule, known)
            raise RulesError(f"{rules.preset} has no house rule {quoted(rule)}; {hint}")
        if (given := spelled(value)) != spelled(getattr(rules, rule)):
            changes[rule] = next((ok for ok in known[rule] if spelled(ok) == given), value)
    return replace(rules, **changes) if changes else rules


def rules_from(rules: Rules | str) -> Rules:
    """Wherever the library takes rules, a preset's name will do."""
    return rules if isinstance(rules, HouseRules) else preset(rules)


def read_rules(data: object) -> Rules:
    """Rules from their JSON form: `{"preset": "classic", "target": 61}`."""
    if not isinstance(data, dict):
        raise RulesError(f'rules are an object like {{"preset": "classic"}}, not {quoted(data)}')
    return preset(**{str(name): value for name, value in data.items()})
