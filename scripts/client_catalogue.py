"""Writes the games, their house rules and the score pad's tables for the client, from the registry.

The build hook runs this before the project is installed, so it may import nothing but msgspec.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from scripts.pad_tables import pad_tables
from tarneeb.rules.cards import TEAMS
from tarneeb.rules.games import PRESETS, VARIANTS, variant_of
from tarneeb.rules.house import choices
from tarneeb.server.lengths import MAX_NAME, MAX_TITLE

FOLDER = Path(__file__).parents[1] / "web/src/shared/generated"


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
    write("catalogue.ts", constants, "as const")
    tables = {game: pad_tables(variant) for variant in VARIANTS for game in variant.games}
    write("padTables.ts", {"PAD_TABLES": tables}, "as unknown")


def write(file: str, constants: Mapping[str, object], cast: str) -> None:
    lines = [f"export const {name} = {json.dumps(it)} {cast};\n" for name, it in constants.items()]
    FOLDER.mkdir(exist_ok=True)
    text = "".join(["// Written by scripts/client_catalogue.py.\n", *lines])
    (FOLDER / file).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
