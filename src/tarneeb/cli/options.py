"""What several commands share."""

from typing import Annotated

from typer import Option

from tarneeb.bots.levels import LEVELS
from tarneeb.rules.errors import RulesError, quoted
from tarneeb.rules.house import PRESETS, Rules, preset

ENTRANT = f"A level ({', '.join(LEVELS)}), or a command in quotes that speaks the bot protocol."
PRESET = Option(metavar="PRESET", help=", ".join(PRESETS))
HouseRules = Annotated[
    list[str] | None,
    Option(metavar="RULE=VALUE", help="A house rule, such as target=31. Repeatable."),
]
Jobs = Annotated[int | None, Option(min=1, max=256, help="Cores to use, if not all.")]
Milliseconds = Annotated[int, Option(min=1, max=3_600_000, help="Time for each decision.")]


def rules_given(name: str, house: list[str] | None) -> Rules:
    changes = {}
    for given in house or ():
        rule, equals, value = given.partition("=")
        if not equals:
            raise RulesError(f"give a house rule like target=31, not {quoted(given)}")
        changes[rule.strip().lower().replace("-", "_")] = value
    if "preset" in changes:
        raise RulesError("a preset is not a house rule; give it with --rules")
    return preset(name, **changes)
