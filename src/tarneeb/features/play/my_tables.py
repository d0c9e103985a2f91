"""The tables at which a player has a game to finish."""

import time
from typing import NamedTuple

from tarneeb.features.accounts import players
from tarneeb.rules.cards import Seat
from tarneeb.server.core import Server
from tarneeb.store import sittings
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

_MOST = 20


class Unfinished(NamedTuple):
    """A table, and the player's seat at it."""

    id: str
    table: Table
    seat: Seat


async def unfinished_tables(server: Server, player_id: str) -> list[Unfinished]:
    """The latest first. Those found to be done with are not looked at again."""
    # A table hears of a merge only when someone is at it.
    ids = [player_id, *await server.database.run(players.former_ids, player_id)]
    found, done_with = [], []
    for table_id in await server.database.run(sittings.recent_tables, player_id, _MOST):
        try:
            table = await server.tables.read(table_id)
        except RefusedError as refusal:
            if refusal.code != "closed":  # The operator may open it again.
                done_with.append(table_id)
            continue
        seats = [seat for seat in map(table.seat_of, ids) if seat is not None]
        if seats and table.status != "finished":
            found.append(Unfinished(table_id, table, seats[0]))
        else:
            done_with.append(table_id)
    if done_with:
        await server.database.run(sittings.forget, player_id, done_with, time.time())
    return found
