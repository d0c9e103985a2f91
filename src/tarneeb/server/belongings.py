"""All that the server keeps of one player: handing it over, and erasing it."""

import contextlib
import json
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import Any

import msgspec
from sqlalchemy import Connection

from tarneeb.club import analyses, bans, history, match, pads, players, sittings
from tarneeb.club.games import record_at
from tarneeb.club.pad_view import view_of
from tarneeb.club.summaries import Summary, summary_of, table_at_end
from tarneeb.records.record import PLAYER_FORMAT
from tarneeb.server import merging
from tarneeb.server.aside import aside
from tarneeb.server.hall import Hall
from tarneeb.tables.commands import Leave
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

_ERASERS = match.erase, pads.erase, sittings.erase, history.erase


async def download(hall: Hall, player: players.Player) -> AsyncIterator[str]:
    """One JSON file. It is made a game at a time, so that a long past holds up no table."""
    player = await merging.finish(hall, player)
    head = await hall.database.run(_all_but_games, player)
    kept = await hall.database.run(pads.kept_by, player.id)
    head["score_pads"] = [await aside(view_of, pad) for pad in kept]
    games = await hall.database.run(history.sat_in, player.id)

    async def pieces() -> AsyncIterator[str]:
        yield _left_open(head) + ',\n"games": ['
        comma = ""
        for game_id, at in games:
            if table := await table_at_end(entries := await hall.log.game(game_id)):
                summary = summary_of(table, player.id, head["former_ids"], entries)
                about = await hall.database.run(_part_in, table, summary)
                head_of_game = _left_open({"id": game_id, "time": _date(at)} | about)
                record = await record_at(hall.database, table)
                yield f'{comma}\n{head_of_game},\n"record": {record.dumps()}}}'
                comma = ","
        yield "]}\n"

    return pieces()


def _all_but_games(db: Connection, player: players.Player) -> dict[str, Any]:
    since, devices = players.membership(db, player.id)
    seeker = match.seeker(db, player.id)
    return {
        "format": PLAYER_FORMAT,
        "version": 1,
        "id": player.id,
        "former_ids": players.former_ids(db, player.id),
        "name": player.name,
        "since": _date(since),
        "devices": devices,
        "barred": player.id in bans.banned(db),
        "tables": sittings.recent_tables(db, player.id, None),
        "quick_match": seeker and {"preset": seeker.preset, "since": _date(seeker.since)},
    }


def _part_in(db: Connection, table: Table, summary: Summary | None) -> dict[str, Any]:
    """A summary has finished hands only, so no review of a hand in play is looked for."""
    if summary is None or table.game_id is None:
        return {"outcome": None, "my_hands": []}
    lost = analyses.losses_in(db, [table.game_id])
    hands = [
        {
            "hand": index,
            "seat": seat,
            "points_lost": lost.get((table.game_id, index, seat)),
            "review": analyses.kept(db, analyses.key_of(table.game.hands[index], seat)),
        }
        for index, seat in summary.hands
    ]
    return {"outcome": summary.outcome, "my_hands": hands}


def _date(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def _left_open(fields: dict[str, Any]) -> str:
    return json.dumps(msgspec.to_builtins(fields), ensure_ascii=False).removesuffix("}")


async def erase(hall: Hall, player: players.Player) -> None:
    """Logs stay, for the others. They name people by a random id, which then leads to nothing."""
    await merging.finish(hall, player)
    await _clear(hall, player.id)
    # Only now, so that an erasure cut short can be asked for again.
    for eraser in (bans.lift, players.erase):
        await hall.database.run(eraser, player.id)
    await hall.dismiss(player.id)
    await _clear(hall, player.id)  # An open page may have sat down or sent a pad meanwhile.


async def _clear(hall: Hall, player_id: str) -> None:
    for table_id in await hall.database.run(sittings.recent_tables, player_id, None):
        with contextlib.suppress(RefusedError):  # It has gone, or they have left it.
            async with hall.at(table_id) as live:
                await live.obey(player_id, Leave())
    # The index says which hands' reviews are theirs.
    await history.catch_up(hall.database, hall.log, player_id, at_most=None)
    for eraser in _ERASERS:
        await hall.database.run(eraser, player_id)
