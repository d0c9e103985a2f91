"""Writes the games, their presets and their house rules for the client, from the registry.

The build hook runs this before the project is installed, so it may import nothing but msgspec.
"""

import json
from pathlib import Path

from tarneeb.rules.cards import TEAMS
from tarneeb.rules.games import PRESETS, VARIANTS, variant_of
from tarneeb.rules.house import choices
from tarneeb.server.lengths import MAX_NAME, MAX_TITLE

TARGET = Path(__file__).parents[1] / "web/src/shared/generated/catalogue.ts"


def main() -> None:
    games = {
        game: {
            "scoresBy": "team" if variant.sides == TEAMS else "seat",
            "suitBids": variant_of(PRESETS[presets[0]]).bids_name_trump,
            "presets": [PRESETS[name].to_json() for name in presets],
            "choices": choices(variant.rules_type),
        }
        for variant in VARIANTS
        for game, presets in variant.games.items()
    }
    constants = {
        "GAMES": list(games),
        "CATALOGUE": games,
        "FIGURES": {name: it for each in VARIANTS for name, it in each.guide_figures().items()},
        "MAX_NAME": MAX_NAME,
        "MAX_TITLE": MAX_TITLE,
    }
    lines = [
        f"export const {name} = {json.dumps(it)} as const;\n" for name, it in constants.items()
    ]
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text("".join(["// Written by scripts/client_catalogue.py.\n", *lines]), "utf-8")


if __name__ == "__main__":
    main()
