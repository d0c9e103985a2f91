"""A table for one person and three bots. The page keeps its log, and times its bots' turns."""

import secrets
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from tarneeb.coach.verdicts import Advice
from tarneeb.offline import playing
from tarneeb.records.record import HandNotes, Record
from tarneeb.tables.commands import AnyCommand, Pace
from tarneeb.tables.context import TableContext, Visitor
from tarneeb.tables.deals import Purpose
from tarneeb.tables.decide import decide
from tarneeb.tables.due import next_due_action, perform
from tarneeb.tables.events import Bot, Change, Event, Opened, Person, Seats
from tarneeb.tables.messages import State
from tarneeb.tables.opening import checked_bot, opening
from tarneeb.tables.score_lines import Sheet
from tarneeb.tables.states import public_state, state_for
from tarneeb.tables.table import replayed

ME = "me"


class Shown(Struct):
    """A table as its person sees it."""

    state: State
    pause: float | None  # Seconds until the table goes on by itself, if it will.
    record: str | None  # Only once a game has finished.


def open_game(rules: dict[str, Any], levels: Sequence[str], pace: Pace) -> Opened:
    seats: Seats = (Person(ME), *map(checked_bot, levels))
    return opening(
        rules, seats, secrets.token_hex, host=ME, pace=pace, purpose=Purpose(offline=True)
    )


class LocalTable:
    """A log's table. `first` is the sequence number of the log's first change."""

    def __init__(self, first: int, log: list[Change]) -> None:
        table = replayed(enumerate(log, first))
        assert table is not None
        self._table, self._first, self._log, self._sheet = table, first, log, Sheet()

    def follow(self, first: int, log: list[Change]) -> bool:
        """Catches up with a log. False if that log does not go on from this one."""
        known = len(self._log)
        if first != self._first or log[:known] != self._log:
            return False
        self._table = replayed(enumerate(log[known:], first + known), self._table) or self._table
        self._log = log
        return True

    @property
    def _context(self) -> TableContext:
        """Its time is the table's own, since a phone's clock can be set back."""
        since = self._table.since
        return TableContext(since, {ME: Visitor(since)}, {}, since)

    def show(self, name: str) -> Shown:
        table, context = self._table, self._context
        state = state_for(ME, table, public_state(table, context, {ME: name}, self._sheet))
        due = next_due_action(table, context)
        finished = table.game_id is not None and table.status == "finished"
        return Shown(state, due and due.at - context.now, self._record() if finished else None)

    def _record(self) -> str:
        table = self._table
        names = [f"{one.level} bot" if isinstance(one, Bot) else "" for one in table.holders[0]]
        # A phone's proof of its own shuffle would prove nothing.
        notes = [HandNotes(None, each.by_bot, each.hinted) for each in table.notes]
        return Record(table.game, names, dict(enumerate(notes))).dumps()

    def decide(self, command: AnyCommand) -> list[Event]:
        return decide(self._table, ME, command, self._context)

    def go_on(self) -> list[Event]:
        """What the table does by itself after the pause."""
        table, choice = self._table, None
        if (due := next_due_action(table, self._context)) is None:
            return []
        if due.level:
            view = table.game.view(table.game.to_act)
            choice = playing.choose(due.level, view, secrets.randbits(32))
        return perform(table, due, self._context, choice)

    def advise(self) -> Advice:
        return playing.advise(self._table.game.view(self._table.seat_of(ME)))
