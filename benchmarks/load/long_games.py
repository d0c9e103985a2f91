"""Games of any length, written straight into a database."""

import secrets
import time
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace
from sqlalchemy import Connection

from tarneeb.store.schema import log
from tarneeb.tables.dealing import begin_game, deal_next
from tarneeb.tables.events import Acted, Bot, Change, Event, Opened, Person, write_change
from tarneeb.tables.opening import opening
from tarneeb.tables.table import Table, after, changed


def long_action(legal: Sequence[str], seat: int, scores: Sequence[int], rng: Random) -> str:
    """The team that is ahead bids 13 and fails, so that nobody ever wins."""
    if "pass" in legal:
        return "13" if scores[seat % 2] >= scores[1 - seat % 2] else "pass"
    return rng.choice(legal)


def played(moves: int) -> tuple[list[Change], Table]:
    """A game that is still going on after so many moves."""
    rng, seats = Random(0), (Bot("easy"),) * 4
    opened = opening({}, seats, lambda size: rng.randbytes(size).hex(), pace="instant")
    table, changes = after(None, opened, 0), list[Change]()

    def store(events: list[Event]) -> None:
        nonlocal table
        changes.append(Change(time.time(), events))
        table = changed(table, len(changes), changes[-1])

    store(begin_game(table, lambda size: rng.randbytes(size).hex()))
    while table.ply < moves or table.game.to_act is None:
        if (seat := table.game.to_act) is None:
            store(deal_next(table, lambda size: rng.randbytes(size).hex()))
        else:
            store([Acted(long_action(table.game.legal, seat, table.game.scores, rng))])
    return changes, table


class Copier:
    """Stores one game many times over, with other people and under other ids."""

    def __init__(self, moves: int) -> None:
        (self._first, *rest), self.table = played(moves)
        self._rest = [write_change(change).decode() for change in rest]

    def store(self, db: Connection, people: Sequence[str]) -> tuple[str, Table]:
        """Bots take the seats that `people` leaves. Gives the table's id, and the table."""
        table_id, game_id = secrets.token_hex(10), secrets.token_hex(12)
        seats = (*map(Person, people), *self.table.seats[len(people) :])
        opened, dealt = self._first.events
        assert isinstance(opened, Opened)
        first = Change(self._first.at, [replace(opened, seats=seats, game_id=game_id), dealt])
        rows = [(table_id, 1, game_id, write_change(first).decode())]
        later = [(table_id, seq, None, text) for seq, text in enumerate(self._rest, 2)]
        db.exec_driver_sql(f"INSERT INTO {log.name} VALUES (?, ?, ?, ?)", [*rows, *later])
        holders = (seats,) * len(self.table.holders)
        return table_id, replace(self.table, seats=seats, holders=holders, game_id=game_id)
