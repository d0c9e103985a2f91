"""Saving the pairs that cost the first bot the most, as records to review."""

from heapq import nsmallest
from pathlib import Path

from tarneeb.arena.match import Pair
from tarneeb.records.record import Record
from tarneeb.rules.cards import SEATS
from tarneeb.rules.errors import RecordError
from tarneeb.rules.notation import printable

MOST_SAVED = 10
_NAMES = ("A", "B", "A's partner", "B's partner")


class WorstPairs:
    """The folder is checked at once, so that no match is played for nothing."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob("worst-*.json")):
            why = "holds an earlier match's pairs; empty it, or give another folder"
            raise RecordError(f"{printable(str(folder))} {why}")
        self._folder, self._pairs = folder, list[Pair]()

    def add(self, pair: Pair) -> None:
        if pair.margin < 0:
            lost = [*self._pairs, pair]
            self._pairs = nsmallest(MOST_SAVED, lost, key=lambda each: (each.margin, each.number))

    def save(self) -> list[Path]:
        """Each pair gives two records, named for the seats that A's team held."""
        saved = []
        for place, pair in enumerate(self._pairs, 1):
            for swapped, game in enumerate(pair.games):
                saved.append(self._folder / f"worst-{place:02}-seats-{swapped}{swapped + 2}.json")
                Record(game, [_NAMES[seat ^ swapped] for seat in SEATS]).save(saved[-1])
        return saved
