"""Who may sit where."""

from msgspec.structs import replace

from tarneeb.bots.levels import BEST_LEVEL
from tarneeb.rules.cards import Seat
from tarneeb.tables.context import TableContext
from tarneeb.tables.dealing import begin_game
from tarneeb.tables.events import Barred, Bot, Event, Hosted, Merged, Person, Seated
from tarneeb.tables.opening import checked_bot
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table, after

# The first friend to arrive sits opposite the host.
_BEST_SEATS = (0, 2, 1, 3)


def own_seat(table: Table, player: str) -> tuple[Seat, Person]:
    for seat, person in table.people():
        if person.id == player:
            return seat, person
    raise RefusedError("forbidden", "you have no seat at this table")


def host_only(table: Table, player: str) -> None:
    if player != table.host:
        raise RefusedError("forbidden", "only the host may do that")


def before_the_game(table: Table) -> None:
    if table.status != "waiting":
        raise RefusedError("forbidden", "the game has already started")


def free_seats(table: Table) -> list[Seat]:
    """The seats that a newcomer may take, best first. A seat that a bot minds is not free."""

    def free(sitter: Person | Bot | None) -> bool:
        if isinstance(sitter, Bot):
            return table.status != "waiting" and (table.public or table.joining or sitter.stand_in)
        return sitter is None

    return [
        seat for seat in _BEST_SEATS if not table.purpose.fixed_seats and free(table.seats[seat])
    ]


def sit(table: Table, player: str, seat: Seat | None, program: bool = False) -> list[Event]:
    if player in table.barred:
        raise RefusedError("forbidden", "the host has removed you from this table")
    mine, free = table.seat_of(player), free_seats(table)
    person = Person(player) if mine is None else own_seat(table, player)[1]
    person = replace(person, program=program or person.program)
    if mine is not None and seat in (None, mine):
        return [] if person == table.seats[mine] else [Seated(mine, person)]
    if seat is None and not free:
        raise RefusedError("table_full", "this table is full")
    seat = free[0] if seat is None else seat
    if seat not in free:
        raise RefusedError("seat_taken", f"seat {seat} is taken")
    if mine is not None:
        before_the_game(table)
        return [Seated(mine, None), Seated(seat, person)]
    if table.game.to_act is not None:
        raise RefusedError("table_full", "a bot's seat is taken over between hands")
    first = table.host is None and not program and all(p.program for _, p in table.people())
    return [Seated(seat, person), *([Hosted(player)] if first else [])]


def swap(table: Table, player: str, one: Seat, other: Seat) -> list[Event]:
    if table.purpose.fixed_seats:
        raise RefusedError("forbidden", "the seats at this table are fixed")
    first, second = table.seats[one], table.seats[other]
    moved = {sitter.id for sitter in (first, second) if isinstance(sitter, Person)}
    if moved != {player}:
        host_only(table, player)
    before_the_game(table)
    return [] if one == other else [Seated(one, second), Seated(other, first)]


def add_bot(table: Table, player: str, seat: Seat, level: str) -> list[Event]:
    bot = checked_bot(level)
    host_only(table, player)
    before_the_game(table)
    if isinstance(table.seats[seat], Person):
        raise RefusedError("seat_taken", f"seat {seat} is taken")
    return [] if table.seats[seat] == bot else [Seated(seat, bot)]


def remove(table: Table, player: str, seat: Seat, context: TableContext) -> list[Event]:
    host_only(table, player)
    before_the_game(table)
    match table.seats[seat]:
        case None:
            return []
        case Person(id=removed) if removed != player and removed in context.here:
            return [Seated(seat, None), Barred(removed)]
    return [Seated(seat, None)]


def start(table: Table, player: str, context: TableContext) -> list[Event]:
    host_only(table, player)
    before_the_game(table)
    if None in table.seats:
        raise RefusedError("seats_open", "fill every seat before starting")
    return begin_game(table, context.rng)


def leave(table: Table, player: str, context: TableContext) -> list[Event]:
    seat, _ = own_seat(table, player)
    waiting = table.status == "waiting"
    company = {p.id for _, p in table.people() if p.id != player and not p.program}
    deserted = table.status == "playing" and bool(company) and company.isdisjoint(context.here)
    left = Seated(seat, None if waiting else Bot(BEST_LEVEL, stand_in=True), deserted)
    # A matched table has no host, and needs one only if it must fill a seat.
    if player != table.host and not (waiting and table.host is None):
        return [left]
    others = [p.id for _, p in table.people() if p.id != player and not p.program]
    return [left, Hosted(max(others, key=context.here.__contains__, default=None))]


def merge(table: Table, player: str, into: str, context: TableContext) -> list[Event]:
    """The player's seat goes with them, unless `into` has one already or may not sit."""
    gives_up = table.seat_of(into) is not None or (into in table.barred and player != table.host)
    left = leave(table, player, context) if gives_up and table.seat_of(player) is not None else []
    # A host who has two seats stays the host.
    if table.seat_of(into) is not None:
        left = [event for event in left if not isinstance(event, Hosted)]
    merged = Merged(player, into)
    return [*left, merged] if left or after(table, merged, context.now) != table else []
