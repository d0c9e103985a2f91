"""A score sheet in the terminal."""

from collections.abc import Sequence

from rich import box
from rich.table import Column, Table
from rich.text import Text

from tarneeb.rules.game import Game
from tarneeb.rules.scoresheet import FIRST_SCORE, score_rows


def sheet_of(game: Game, names: Sequence[str], narrow: bool = False) -> Table:
    """A narrow sheet has only the hands' numbers and the scores."""
    first_score = 1 if narrow else FIRST_SCORE
    heading, *rows, totals = (
        row[:first_score] + row[FIRST_SCORE:]
        for row in score_rows(game.start_scores, game.hands, names)
    )
    if narrow:
        heading[0], totals[0] = "#", "="
    columns = (
        Column(Text(title), justify="left" if at < first_score else "right", overflow="fold")
        for at, title in enumerate(heading)
    )
    sheet = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True)
    sheet.pad_edge = not narrow
    for row in rows:
        sheet.add_row(*map(Text, row))
    sheet.add_row(*totals, style="bold")
    return sheet
