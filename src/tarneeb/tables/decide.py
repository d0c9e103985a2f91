"""Turns a person's command into events, or refuses it. One that changes nothing gives none."""

from typing import assert_never

from tarneeb.rules.cards import Seat
from tarneeb.rules.claims import sure_card
from tarneeb.rules.errors import IllegalActionError, UnreadableError
from tarneeb.rules.notation import read_action
from tarneeb.tables import commands, delays, seat_requests, seating, terms
from tarneeb.tables.context import TableContext
from tarneeb.tables.events import (
    Acted,
    Claimed,
    Event,
    Hinted,
    Minded,
    Person,
    Readied,
    Restarted,
    Seeded,
)
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.seating import own_seat
from tarneeb.tables.table import Table


def decide(
    table: Table, player: str, command: commands.AnyCommand, context: TableContext
) -> list[Event]:
    match command:
        case commands.Act(ply, action):
            return _act(table, player, ply, action)
        case commands.Claim(ply):
            return _claim(table, player, ply)
        case commands.Seed(deal, seed):
            return _seed(table, player, deal, seed)
        case commands.Ready(deal):
            between = table.status == "playing" and table.game.to_act is None
            return _ready(table, player, between and deal == table.number)
        case commands.AskHint(ply):
            return _hint(table, player, ply)
        case commands.Rematch() if table.purpose.rematch == "refused":
            raise RefusedError("forbidden", "this table has no rematch")
        case commands.Rematch() if table.purpose.rematch == "restart":
            own_seat(table, player)
            return [Restarted()]
        case commands.Rematch():
            return _ready(table, player, table.status == "finished")
        case commands.TakeBack():
            seat, person = _seat_with_cards(table, player)
            return [Minded(seat, by_bot=False)] if person.minded else []
        case commands.Wait(seat):
            return delays.wait(table, player, seat, context)
        case commands.Nudge(seat):
            return delays.nudge(table, player, seat, context)
        case commands.LetBotPlay(seat):
            return delays.let_bot_play(table, player, seat, context)
        case commands.TakeOver():
            return delays.take_over(table, player, context)
        case commands.Postpone():
            return delays.postpone(table, player)
        case commands.Sit(seat, program):
            return seating.sit(table, player, seat, program)
        case commands.Swap(seats):
            return seating.swap(table, player, *seats)
        case commands.AddBot(seat, level):
            return seating.add_bot(table, player, seat, level)
        case commands.Remove(seat):
            return seating.remove(table, player, seat, context)
        case commands.Configure():
            return terms.configure(table, player, command)
        case commands.Start():
            return seating.start(table, player, context)
        case commands.Leave() if not table.purpose.leaving:
            raise RefusedError("forbidden", "this seat is kept for you until the play is over")
        case commands.Leave():
            return seating.leave(table, player, context)
        case commands.GiveSeat(to):
            return seat_requests.answer(table, player, to, context, granted=True)
        case commands.RefuseSeat(to):
            return seat_requests.answer(table, player, to, context, granted=False)
        case commands.Merge(into):
            return [] if into == player else seating.merge(table, player, into, context)
        case _:
            assert_never(command)


def _seat_with_cards(table: Table, player: str) -> tuple[Seat, Person]:
    seat, person = own_seat(table, player)
    if person.blind:
        raise RefusedError("forbidden", "you play from the next deal")
    return seat, person


def _own_turn(table: Table, player: str, ply: int) -> tuple[Seat, list[Event]]:
    """The player's seat, and the event that takes it back from a bot if one is minding it."""
    seat, person = _seat_with_cards(table, player)
    if ply != table.ply:
        raise RefusedError("stale", f"that answers ply {ply}, and the table is at {table.ply}")
    if seat != table.game.to_act:
        raise RefusedError("not_your_turn", "it is not your turn")
    return seat, [Minded(seat, by_bot=False)] if person.minded else []


def _act(table: Table, player: str, ply: int, action: str) -> list[Event]:
    try:
        action = read_action(action, table.game.hand.phase if table.game.hands else "over")
    except UnreadableError as error:
        raise RefusedError("malformed", str(error)) from None
    _, back = _own_turn(table, player, ply)
    if action not in table.game.legal:
        try:
            table.game.act(action)
        except IllegalActionError as error:
            raise RefusedError("illegal", str(error)) from None
    return [*back, Acted(action, by_bot=own_seat(table, player)[1].program)]


def _claim(table: Table, player: str, ply: int) -> list[Event]:
    seat, back = _own_turn(table, player, ply)
    if sure_card(table.game.view(seat)) is None:
        raise RefusedError("illegal", "your cards do not prove that the rest are yours")
    return [] if table.claimed == seat else [*back, Claimed(seat)]


def _hint(table: Table, player: str, ply: int) -> list[Event]:
    _own_turn(table, player, ply)
    if not table.allows_hints():
        raise RefusedError("forbidden", "hints are not allowed at this table")
    return [] if len(table.game.hand.actions) in table.notes[-1].hinted else [Hinted()]


def _seed(table: Table, player: str, deal: int, seed: str) -> list[Event]:
    seat, _ = own_seat(table, player)
    if deal != table.number:
        raise RefusedError("stale", f"the coming deal is number {table.number}")
    if table.seeds[seat] not in (None, seed):
        raise RefusedError("stale", "this seat's first seed for this deal stands")
    return [] if table.seeds[seat] else [Seeded(seat, seed)]


def _ready(table: Table, player: str, awaited: bool) -> list[Event]:
    seat, person = own_seat(table, player)
    if not awaited:
        raise RefusedError("stale", "the table is not waiting for that")
    back: list[Event] = [Minded(seat, by_bot=False)] if person.idle else []
    return back if person.ready else [*back, Readied(seat)]
