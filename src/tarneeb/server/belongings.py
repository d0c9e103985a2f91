"""All that the server keeps of one player: handing it over, and erasing it."""

import contextlib
import json
from collections.abc import AsyncIterator
from datetime import UTC, datetime

import msgspec

from tarneeb.club import history, match, pads, players, sittings
from tarneeb.club.games import record_at
from tarneeb.club.summaries import summary_of
from tarneeb.server.hall import Hall
from tarneeb.tables.commands import Leave
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import replayed


async def download(hall: Hall, player: players.Player) -> AsyncIterator[str]:
    """One JSON file. It is made a game at a time, so that a long past holds up no table."""
    kept = await hall.database.run(pads.kept_by, player.id)
    games = await hall.database.run(history.sat_in, player.id)
    head = {"format": "tarneeb-player", "version": 1, "id": player.id, "name": player.name}

    async def pieces() -> AsyncIterator[str]:
        yield _left_open(head | {"score_pads": msgspec.to_builtins(kept)}) + ',\n"games": ['
        comma = ""
        for game_id, at in games:
            table = replayed(await hall.log.game(game_id))
            if table and (summary := summary_of(table, player.id)):
                about = {
                    "id": game_id,
                    "time": datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds"),
                    "outcome": summary.outcome,
                    "my_hands": [{"hand": hand, "seat": seat} for hand, seat in summary.hands],
                }
                record = await record_at(hall.database, table)
                yield f'{comma}\n{_left_open(about)},\n"record": {record.dumps()}}}'
                comma = ","
        yield "]}\n"

    return pieces()


def _left_open(fields: dict[str, object]) -> str:
    return json.dumps(fields, ensure_ascii=False).removesuffix("}")


async def erase(hall: Hall, player_id: str) -> None:
    """The player goes last, so that an erasure cut short can be asked for again.

    Logs name people by a random id, which then leads to nothing.
    """
    for table_id in await hall.database.run(sittings.recent_tables, player_id, None):
        with contextlib.suppress(RefusedError):  # It has gone, or they have left it.
            async with hall.at(table_id) as live:
                await live.obey(player_id, Leave())
    for part in (match.erase, pads.erase, sittings.erase, history.erase, players.erase):
        await hall.database.run(part, player_id)
    await hall.dismiss(player_id)
