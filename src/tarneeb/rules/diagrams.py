"""Four seats round a table, and a score sheet: as text, and as HTML for notebooks."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from tarneeb.rules.faces import Card, Cards

_FELT = (
    "display:grid;grid-template-columns:repeat(3,minmax(0,1fr));gap:12px;max-width:680px;"
    "padding:14px;border-radius:14px;background:#17493f;color:#f4ecd8;font:14px sans-serif;"
    "text-align:center;align-items:center"
)
_TRICK = "display:inline-grid;grid-template-columns:repeat(3,30px)"
# Each seat's row and column, counterclockwise from the bottom.
_SEAT_AREAS = ("4/1/5/4", "3/3", "2/1/3/4", "3/1")
_TRICK_AREAS = ("3/2", "2/3", "1/2", "2/1")


class Place(NamedTuple):
    notes: Sequence[str]
    cards: Sequence[str] = ()
    played: str | None = None


class Diagram(NamedTuple):
    caption: str
    places: Sequence[Place]  # By seat.

    def text(self) -> str:
        rows = [
            [
                f"Seat {seat}",
                ", ".join(notes),
                f"[{Card(played).face}]" if played else "",
                str(Cards(cards)) if cards else "",
            ]
            for seat, (notes, cards, played) in enumerate(self.places)
        ]
        return f"{self.caption}\n{columns(rows)}"

    def html(self) -> str:
        seats = trick = ""
        for seat, (notes, cards, played) in enumerate(self.places):
            label = escape(" · ".join([f"Seat {seat}", *notes]))
            seats += _cell(_SEAT_AREAS[seat], f"{label}<br>{Cards(cards)._repr_html_()}")
            trick += _cell(_TRICK_AREAS[seat], Card(played)._repr_html_()) if played else ""
        middle = f'<div style="{_TRICK}">{trick}</div>'
        caption = _cell("1/1/2/4", f"<b>{escape(self.caption)}</b>")
        return f'<div dir="ltr" style="{_FELT}">{caption}{seats}{_cell("3/2", middle)}</div>'


def columns(rows: Sequence[Sequence[str]], right_from: int | None = None) -> str:
    """Rows of equal length, lined up. An empty column takes no room."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    right = range(len(widths) if right_from is None else right_from, len(widths))
    lines = (
        "  ".join(
            cell.rjust(width) if at in right else cell.ljust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
            if width
        )
        for row in rows
    )
    return "\n".join(line.rstrip() for line in lines)


def html_table(caption: str, rows: Sequence[Sequence[str]]) -> str:
    """The first row is the heading."""
    lines = (
        "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row)
        for tag, row in zip(["th", *["td"] * len(rows)], rows, strict=False)
    )
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<table dir="ltr"><caption>{escape(caption)}</caption>{body}</table>'


def _cell(area: str, html: str) -> str:
    return f'<div style="grid-area:{area}">{html}</div>'
