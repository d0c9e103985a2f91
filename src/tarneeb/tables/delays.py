"""Whom a table is waiting for with no timer running, and what the others may do about it.

They may nudge that person and, if nothing comes of it, go on without them. Neither happens unasked.
"""

from typing import NamedTuple

from tarneeb.rules.cards import Seat, team_of
from tarneeb.tables.context import GONE_AFTER, TableContext
from tarneeb.tables.events import Event, Hosted, Minded, Nudged, Person, Postponed, Waited
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.seating import before_the_game, host_only, own_seat
from tarneeb.tables.table import Table

NUDGE_AFTER = 30.0
ANSWER_WITHIN = 15.0


class Delay(NamedTuple):
    seat: Seat
    nudged: bool
    until: float  # When the others may nudge them or, after a nudge, go on without them.


def delays(table: Table, context: TableContext) -> list[Delay]:
    began = max(table.since, context.awake)
    return [
        Delay(seat, True, table.nudged[seat] + ANSWER_WITHIN)
        if table.nudged[seat] > began
        else Delay(seat, False, began + NUDGE_AFTER)
        for seat in _awaited(table, context)
    ]


def _awaited(table: Table, context: TableContext) -> list[Seat]:
    # Every wait at a public table has a timer, and bots are in no hurry.
    if table.public or table.stopped or len(list(table.people())) < 2:
        return []
    if (seat := table.game.to_act) is not None:
        person = table.seats[seat]
        plays = isinstance(person, Person) and not person.minded and seat != table.claimed
        return [seat] if plays and not table.clock else []
    if table.status == "waiting":
        return [seat for seat, p in table.people() if p.id == table.host and p.id in context.here]
    present = context.present(table)
    if table.status == "finished" and any(person.ready for person in present):
        return [seat for seat, p in table.people() if p in present and not (p.ready or p.idle)]
    return []


def _delay_of(table: Table, player: str, seat: Seat | None, context: TableContext) -> Delay:
    if own_seat(table, player)[0] == seat:
        raise RefusedError("forbidden", "that is your own seat")
    for delay in delays(table, context):
        if delay.seat == seat:
            return delay
    raise RefusedError("stale", "the table is not waiting for that player")


def _ignored_a_nudge(table: Table, player: str, seat: Seat | None, context: TableContext) -> None:
    delay = _delay_of(table, player, seat, context)
    if not delay.nudged or context.now < delay.until:
        raise RefusedError("stale", f"nudge them first, and give them {ANSWER_WITHIN:.0f} seconds")


def _is_gone(table: Table, seat: Seat, context: TableContext) -> bool:
    person = table.seats[seat]
    return isinstance(person, Person) and table.status == "playing" and context.is_gone(person.id)


def nudge(table: Table, player: str, seat: Seat, context: TableContext) -> list[Event]:
    delay = _delay_of(table, player, seat, context)
    if delay.nudged:
        return []
    if context.now < delay.until:
        raise RefusedError("stale", f"the table has not waited {NUDGE_AFTER:.0f} seconds yet")
    return [Nudged(seat)]


def wait(table: Table, player: str, seat: Seat, context: TableContext) -> list[Event]:
    own_seat(table, player)
    if not _is_gone(table, seat, context):
        raise RefusedError("stale", f"seat {seat} has not been away for {GONE_AFTER:.0f} seconds")
    return [Waited(seat)]


def let_bot_play(table: Table, player: str, seat: Seat, context: TableContext) -> list[Event]:
    own_seat(table, player)
    person = table.seats[seat]
    if not isinstance(person, Person) or table.status == "waiting":
        raise RefusedError("stale", f"no bot can play for seat {seat}")
    if person.idle or (person.minded and table.status == "playing"):
        return []
    away = {team_of(at) for at, p in table.people() if p.id not in context.here and at != seat}
    if table.purpose.needs_both_teams and team_of(seat) in away and person.id not in context.here:
        raise RefusedError("forbidden", "this match waits while a whole pair is away")
    if _is_gone(table, seat, context):
        return [Minded(seat, by_bot=True)]
    _ignored_a_nudge(table, player, seat, context)
    return [Minded(seat, by_bot=True, idle=True)]


def take_over(table: Table, player: str, context: TableContext) -> list[Event]:
    if own_seat(table, player)[1].program:
        raise RefusedError("forbidden", "a program never becomes host")
    before_the_game(table)
    if player == table.host:
        return []
    _ignored_a_nudge(table, player, table.seat_of(table.host or ""), context)
    return [Hosted(player)]


def postpone(table: Table, player: str) -> list[Event]:
    host_only(table, player)
    before_the_game(table)
    if None not in table.seats:
        raise RefusedError("stale", "every seat is taken")
    return [Postponed()]
