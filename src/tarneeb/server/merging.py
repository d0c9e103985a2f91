"""Making two guests one player, who has the games, pads, seats and browsers of both."""

import asyncio
import contextlib
import time
from typing import NamedTuple

from tarneeb.club import bans, history, merges, pads, players
from tarneeb.club.players import Player
from tarneeb.server.hall import Hall
from tarneeb.server.my_tables import unfinished_tables
from tarneeb.store.errors import StoreError
from tarneeb.tables.refusals import RefusedError

# By then, any request that began under the old id has ended.
_SETTLE_SECONDS = 15.0
_LOOK_EVERY = 5.0


class Joining(NamedTuple):
    """What a guest would bring to a merge."""

    name: str
    games: int
    pads: list[str]  # By id, as their browser may have more that it has not sent.
    seats: int
    seats_lost: int  # At tables where the other player sits too.
    other_devices: int


async def preview(hall: Hall, old: Player, into: Player) -> Joining:
    run = hall.database.run
    tables = [mine.table for mine in await unfinished_tables(hall, old.id)]
    _, devices = await run(players.membership, old.id)
    return Joining(
        name=old.name,
        games=len(await run(history.sat_in, old.id)),
        pads=[pad.id for pad in await run(pads.kept_by, old.id)],
        seats=len(tables),
        seats_lost=sum(table.seat_of(into.id) is not None for table in tables),
        other_devices=devices - 1,
    )


async def refuse_barred(hall: Hall, *player_ids: str) -> None:
    """A merge carries a ban along, so it would bar the other player too."""
    if (await hall.database.run(bans.banned)).intersection(player_ids):
        raise RefusedError("barred", "the server's operator has barred one of these players")


async def merge(hall: Hall, old_id: str, into_id: str) -> Player:
    """Gives the player that both ids now lead to. It may be asked again, from any node."""
    while True:
        now = await hall.database.run(players.behind, [old_id, into_id])
        if old_id not in now or into_id not in now:
            raise RefusedError("not_found", "that player has been erased")
        old, into = now[old_id], now[into_id]
        if old.id == into.id:
            break
        await hall.database.run(merges.decide, old.id, into.id)
    return await finish(hall, into)


async def finish(hall: Hall, player: Player) -> Player:
    """Carries out every merge into this player that may have been cut short."""
    former_ids = await hall.database.run(players.former_ids, player.id)
    for old_id in await hall.database.run(merges.unsettled_among, former_ids):
        await _carry_out(hall, old_id)
    return await hall.database.run(players.current, player.id) or player


async def _carry_out(hall: Hall, old_id: str) -> None:
    # Their pages then connect again as the other player, and their tables follow.
    await hall.dismiss(old_id)
    await hall.database.run(merges.move, old_id)


async def keep_settling(hall: Hall) -> None:
    """Goes over each merge once more, for a crash in it or a write that was under way."""
    while True:
        with contextlib.suppress(StoreError):
            for old_id in await hall.database.run(merges.unsettled, time.time() - _SETTLE_SECONDS):
                await _carry_out(hall, old_id)
                await hall.database.run(merges.settle, old_id)
        await asyncio.sleep(_LOOK_EVERY)
