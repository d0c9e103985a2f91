"""`tarneeb replay`: check a record and print its score sheet."""

import json
from typing import Annotated

import typer

from tarneeb.cli.files import RecordFile, open_record
from tarneeb.records.record import Record, shown_names
from tarneeb.rules.game import outcome, summed_scores


def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Check a game record and print its score sheet."""
    record = open_record(file)
    if as_json:
        game = record.game
        hands = [{"tricks": hand.tricks, "points": hand.points} for hand in game.hands]
        print(json.dumps({"scores": summed_scores(game), "winner": game.winner, "hands": hands}))
    else:
        _print_sheet(record)


def _print_sheet(record: Record) -> None:
    from rich.console import Console

    from tarneeb.terminal.sheet import sheet_of

    console, names = Console(markup=False, emoji=False, highlight=False), shown_names(record)
    game = record.game
    console.print(f"{game.rules.preset}, to {game.rules.target}\n")
    console.print(sheet_of(game, names))
    console.print(f"\n{outcome(game, names)}")
