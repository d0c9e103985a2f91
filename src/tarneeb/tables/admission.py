"""Who may stay at a table whose host has turned watching off."""

from tarneeb.tables.events import Bot
from tarneeb.tables.seating import free_seats
from tarneeb.tables.table import Table


def may_watch(table: Table, player: str) -> bool:
    if table.watching or player == table.host or table.seat_of(player) is not None:
        return True
    return table.status == "waiting" and player not in table.barred and bool(free_seats(table))


def may_wait_outside(table: Table, player: str) -> bool:
    """A friend may ask for their own seat, or wait for one, while seeing none of the game."""
    return not (table.public or table.purpose.fixed_seats or player in table.barred)


def may_wait_inside(table: Table, player: str) -> bool:
    """Someone in line watches until they sit, if a seat is there for anyone to take."""
    given_up = any(isinstance(sitter, Bot) and sitter.stand_in for sitter in table.seats)
    return player not in table.barred and bool(free_seats(table)) and (table.public or given_up)
