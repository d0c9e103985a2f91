"""Taking in a game that was played offline."""

import time
from hashlib import sha256
from typing import Annotated

from fastapi import Path, Query, Request

from tarneeb.features.accounts import players
from tarneeb.features.accounts.identity import Me
from tarneeb.features.history import index
from tarneeb.features.offline_games.logs import log_of
from tarneeb.features.reviews.replays import table_of
from tarneeb.server import limits
from tarneeb.server.http.dependencies import TheServer, charge, page_router
from tarneeb.server.workers.threads import run_in_thread
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import replayed

PAGES = ("/offline",)

router = page_router()


@router.put("/records/{game_id}", status_code=204)
async def take_in(
    game_id: Annotated[str, Path(pattern="^[0-9a-f]{24}$")],
    at: Annotated[int, Query(ge=0, le=2**40)],
    me: Me,
    server: TheServer,
    request: Request,
) -> None:
    """The page sends it until it is answered, and any step of this may be repeated."""
    table_id = sha256(f"offline {game_id}".encode()).hexdigest()[:20]
    known = await server.database.run(table_of, game_id)
    if known not in (None, table_id):
        raise RefusedError("bad_record", "another game has that id")
    if known is None:
        charge(request, limits.TABLES)
        body, played = await request.body(), min(at, time.time())
        await server.log.add_whole(
            table_id, await run_in_thread(log_of, body, game_id, me.id, played)
        )
    entries = await server.log.game(game_id)
    table = await run_in_thread(replayed, entries)
    assert table is not None
    people = await server.database.run(players.resolve, [one.id for _, one in table.people()])
    if any(player.id != me.id for player in people.values()):
        raise RefusedError("bad_record", "another player has sent that game")
    await server.database.run(index.note_game, table_id, table, entries[0][1].at)
    await server.database.run(index.sum_up, table)
