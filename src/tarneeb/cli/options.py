"""What several commands share."""

from enum import StrEnum
from typing import Annotated, Any

from typer import BadParameter, Option

from tarneeb.bots.levels import LEVELS
from tarneeb.rules.errors import RulesError, quoted
from tarneeb.rules.games import PRESETS, Rules
from tarneeb.rules.notation import plain
from tarneeb.rules.presets import preset


class Language(StrEnum):
    EN = "en"
    AR = "ar"


def whole(text: str, least: int = 0, most: int = 2**32 - 1) -> Any:
    """An option for a whole number in any digits; Typer's own reads only Latin ones."""

    def read(typed: object) -> int:
        digits = plain(str(typed))
        if digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most:
            return int(digits)
        raise BadParameter(f"give a whole number from {least} to {most:,}, not {quoted(typed)}")

    return Option(parser=read, metavar="N", help=text)


ENTRANT = f"A level ({', '.join(LEVELS)}), or a command in quotes that speaks the bot protocol."
PRESET = Option(metavar="PRESET", help=", ".join(PRESETS))
HouseRules = Annotated[
    list[str] | None,
    Option(metavar="RULE=VALUE", help="A house rule, such as target=31. Repeatable."),
]
Jobs = Annotated[int | None, whole("Cores to use, if not all.", least=1, most=256)]
Milliseconds = Annotated[int, whole("Time for each decision.", least=1, most=3_600_000)]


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
