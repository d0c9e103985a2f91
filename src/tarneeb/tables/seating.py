"""Who may sit where, and who may change the table."""

from msgspec import UNSET

from tarneeb.bots.levels import LEVELS
from tarneeb.rules.cards import Seat
from tarneeb.tables import commands
from tarneeb.tables.dealing import begin_game, checked_bot, checked_rules
from tarneeb.tables.events import Barred, Bot, Configured, Event, Hosted, Person, Seated
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.room import Room
from tarneeb.tables.table import Table

# The first friend to arrive sits opposite the host.
_BEST_SEATS = (0, 2, 1, 3)


def own_seat(table: Table, player: str) -> tuple[Seat, Person]:
    for seat, person in table.people():
        if person.id == player:
            return seat, person
    raise RefusedError("forbidden", "you have no seat at this table")


def _host_only(table: Table, player: str) -> None:
    if player != table.host:
        raise RefusedError("forbidden", "only the host may do that")


def _before_the_game(table: Table) -> None:
    if table.status != "waiting":
        raise RefusedError("forbidden", "the game has already started")


def sit(table: Table, player: str, seat: Seat | None) -> list[Event]:
    if player in table.barred:
        raise RefusedError("forbidden", "the host has removed you from this table")
    mine = table.seat_of(player)
    if mine is not None and seat in (None, mine):
        return []
    if seat is None:
        seat = next((seat for seat in _BEST_SEATS if table.seats[seat] is None), None)
        if seat is None:
            raise RefusedError("table_full", "this table is full")
    if table.seats[seat] is not None:
        raise RefusedError("seat_taken", f"seat {seat} is taken")
    if mine is not None:
        return [Seated(mine, None), Seated(seat, table.seats[mine])]
    return [Seated(seat, Person(player)), *([Hosted(player)] if table.host is None else [])]


def swap(table: Table, player: str, one: Seat, other: Seat) -> list[Event]:
    first, second = table.seats[one], table.seats[other]
    moved = {sitter.id for sitter in (first, second) if isinstance(sitter, Person)}
    if moved != {player}:
        _host_only(table, player)
    _before_the_game(table)
    return [] if one == other else [Seated(one, second), Seated(other, first)]


def add_bot(table: Table, player: str, seat: Seat, level: str) -> list[Event]:
    bot = checked_bot(level)
    _host_only(table, player)
    _before_the_game(table)
    if isinstance(table.seats[seat], Person):
        raise RefusedError("seat_taken", f"seat {seat} is taken")
    return [] if table.seats[seat] == bot else [Seated(seat, bot)]


def remove(table: Table, player: str, seat: Seat, room: Room) -> list[Event]:
    _host_only(table, player)
    _before_the_game(table)
    match table.seats[seat]:
        case None:
            return []
        case Person(id=removed) if removed != player and removed in room.here:
            return [Seated(seat, None), Barred(removed)]
    return [Seated(seat, None)]


def configure(table: Table, player: str, wish: commands.Configure) -> list[Event]:
    _host_only(table, player)
    if wish.rules is not UNSET or wish.clock is not UNSET:
        _before_the_game(table)
    rules = table.rules.to_json() if wish.rules is UNSET else checked_rules(wish.rules)
    pace = table.pace if wish.pace is UNSET else wish.pace
    wanted = Configured(rules, pace, table.clock if wish.clock is UNSET else wish.clock)
    return [] if wanted == Configured(table.rules.to_json(), table.pace, table.clock) else [wanted]


def start(table: Table, player: str, room: Room) -> list[Event]:
    _host_only(table, player)
    _before_the_game(table)
    if None in table.seats:
        raise RefusedError("seats_open", "fill every seat before starting")
    return begin_game(table, room.luck)


def leave(table: Table, player: str, room: Room) -> list[Event]:
    seat, _ = own_seat(table, player)
    left = Seated(seat, None if table.status == "waiting" else Bot([*LEVELS][-1]))
    if player != table.host:
        return [left]
    others = [person.id for _, person in table.people() if person.id != player]
    return [left, Hosted(max(others, key=room.here.__contains__, default=None))]


def give_seat(table: Table, player: str, seat: Seat, to: str, room: Room) -> list[Event]:
    own_seat(table, player)
    owner, asker = table.seats[seat], room.here.get(to)
    if not isinstance(owner, Person) or owner.id in room.here:
        raise RefusedError("seat_taken", f"seat {seat} is not an absent person's")
    if asker is None or asker.asks != seat or to in table.barred or table.seat_of(to) is not None:
        raise RefusedError("forbidden", "that player is not asking for this seat")
    # Whoever watched a deal must not also hold cards in it.
    mid_deal = table.game.to_act is not None
    given = Seated(seat, Person(to, minded=mid_deal, blind=mid_deal))
    return [given, *([Hosted(to)] if owner.id == table.host else [])]
