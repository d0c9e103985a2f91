"""`tarneeb replay`: check a record and print its score sheet."""

import json
from typing import Annotated

import typer

from tarneeb.cli.files import RecordFile, open_record, printable
from tarneeb.records.record import Record
from tarneeb.rules.auction import contract_of
from tarneeb.rules.cards import partner_of
from tarneeb.rules.hand import Hand
from tarneeb.rules.house import TarneebRules

_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣", None: ""}


def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Check a game record and print its score sheet."""
    record = open_record(file)
    if as_json:
        game = record.game
        hands = [{"tricks": hand.tricks, "points": hand.points} for hand in game.hands]
        print(json.dumps({"scores": game.scores, "winner": game.winner, "hands": hands}))
    else:
        _print_sheet(record)


def _print_sheet(record: Record) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    game = record.game
    names = [printable(name).strip() or f"Seat {seat}" for seat, name in enumerate(record.players)]
    teams = [f"{names[team]} & {names[team + 2]}" for team in (0, 1)]
    sides = teams if isinstance(game.rules, TarneebRules) else names
    scores = (Column(side, justify="right", overflow="fold") for side in sides)
    sheet = Table("Hand", "Bid", "Took", *scores, box=box.SIMPLE_HEAD, show_edge=False)
    if any(game.start_scores):
        sheet.add_row("Start", "", "", *map(str, game.start_scores))
    for number, hand in enumerate(game.hands, 1):
        sheet.add_row(str(number), *_row(hand, names))
    sheet.add_row("Total", "", "", *map(str, game.scores), style="bold")
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(f"{game.rules.preset}, to {game.rules.target}\n")
    console.print(sheet)
    console.print("\nUnfinished." if game.winner is None else f"\n{teams[game.winner]} win.")


def _row(hand: Hand, names: list[str]) -> list[str]:
    if hand.phase != "over" or hand.thrown_in:
        return ["thrown in" if hand.thrown_in else "unfinished"]
    points = [f"{gain:+}" if gain else "0" for gain in hand.points]
    if isinstance(hand.rules, TarneebRules) and (contract := contract_of(hand.calls)):
        took = hand.tricks[contract.declarer] + hand.tricks[partner_of(contract.declarer)]
        return [
            f"{contract.bid}{_SIGNS[hand.trump]} {names[contract.declarer]}",
            str(took),
            *points,
        ]
    bids = " ".join(bid for _, bid in sorted(hand.calls))
    return [f"{bids} {_SIGNS[hand.trump]}", " ".join(map(str, hand.tricks)), *points]
