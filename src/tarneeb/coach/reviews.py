"""Judging the decisions of a whole record."""

from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from tarneeb.coach.decisions import Decision, decisions
from tarneeb.coach.judging import judge
from tarneeb.coach.reasons.numbers import NUMBERS
from tarneeb.coach.verdicts import Judgement
from tarneeb.records.record import HandNotes, Record
from tarneeb.rules.cards import Seat


class Turn(NamedTuple):
    """A decision, with its hand's index in the record."""

    hand: int
    decision: Decision
    by_bot: bool
    hinted: bool


Reviewed = tuple[Turn, Judgement]


def turns_in(record: Record, hands: Iterable[int], seat: Seat | None = None) -> list[Turn]:
    turns = []
    for index in hands:
        notes = record.notes.get(index, HandNotes())
        turns += [
            Turn(index, decision, decision.at in notes.by_bot, decision.at in notes.hinted)
            for decision in decisions(record.game.hands[index], seat)
        ]
    return turns


def review(turns: Sequence[Turn], jobs: int = 1) -> Generator[Reviewed, None, None]:
    """In order. Threads are enough to use the cores, as the trials run without the GIL."""
    # The first may have to compile, which Ctrl-C can stop only on this thread.
    yield from map(_reviewed, turns[:1])
    pool = ThreadPoolExecutor(jobs)
    try:
        yield from pool.map(_reviewed, turns[1:])
    finally:
        pool.shutdown(cancel_futures=True)


def lesson_of(reviewed: Iterable[Reviewed]) -> Reviewed | None:
    """A person's costliest fault that has a reason beyond figures, or else the costliest of all."""

    def weight(each: Reviewed) -> tuple[bool, float]:
        return bool(each[1].reason and each[1].reason.code != NUMBERS), each[1].win_loss

    faults = [each for each in reviewed if each[1].grade != "good" and not each[0].by_bot]
    return max(faults, key=weight, default=None)


def _reviewed(turn: Turn) -> Reviewed:
    return turn, judge(turn.decision.view, turn.decision.action)
