"""The registry of games. docs/adding-a-game.md says how to add one."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from tarneeb.rules.games.egyptian import Egyptian, EgyptianRules
from tarneeb.rules.games.own_bids import OwnBidRules, OwnBids
from tarneeb.rules.games.tarneeb import Tarneeb, TarneebRules
from tarneeb.rules.games.variant import Variant
from tarneeb.rules.house import presets_of

VARIANTS: tuple[type[Variant[Any]], ...] = (Tarneeb, OwnBids, Egyptian)

Rules: TypeAlias = TarneebRules | OwnBidRules | EgyptianRules
"""A game and its house rules. `preset` makes them."""

PRESETS: Mapping[str, Rules] = {
    name: rules for variant in VARIANTS for name, rules in presets_of(variant.rules_type).items()
}

GAMES: Mapping[str, tuple[str, ...]] = {
    game: presets for variant in VARIANTS for game, presets in variant.games.items()
}
"""The games as players know them, each with its presets, the usual one first."""
_BY_RULES = {variant.rules_type: variant for variant in VARIANTS}


def variant_of(rules: Rules) -> Variant[Any]:
    """The object that answers every question about the game under these rules."""
    return _BY_RULES[type(rules)](rules)


def game_of(preset: str) -> str:
    """The game that a preset is a way of playing."""
    return next(game for game, presets in GAMES.items() if preset in presets)
