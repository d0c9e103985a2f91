"""What the server's operator asks from the command line, of a database that may be in use."""

import re

from tarneeb.features.accounts import players
from tarneeb.features.moderation import bans, listing
from tarneeb.features.play import codes
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.notation import plain
from tarneeb.server.people import Player
from tarneeb.store.database import Database
from tarneeb.store.log import Log, table_after
from tarneeb.tables.table import Table


async def seated_at(database: Database, typed: str) -> list[tuple[int, Player]]:
    _, table = await _find_table(database, typed)
    names = await database.run(players.names_in_logs, [person.id for _, person in table.people()])
    return [(seat, Player(p.id, names.get(p.id, ""))) for seat, p in table.people()]


async def close_table(database: Database, typed: str, undo: bool) -> str:
    table_id, _ = await _find_table(database, typed)
    await database.run(bans.lift if undo else bans.ban, table_id)
    return table_id


async def bar_player(database: Database, typed: str, undo: bool) -> Player:
    player = await _find_player(database, typed)
    await database.run(bans.lift if undo else bans.ban, player.id)
    return player


async def unlist_player(database: Database, typed: str, undo: bool) -> Player:
    player = await _find_player(database, typed)
    await database.run(listing.set_listed, player.id, undo)
    return player


async def _find_player(database: Database, typed: str) -> Player:
    player_id = typed.strip().lower()
    player = await database.run(players.current, player_id) if player_id.isalnum() else None
    if player is None:
        raise UnreadableError(f"no player has the id {quoted(typed)}; `tarneeb who` gives ids")
    return player


async def _find_table(database: Database, typed: str) -> tuple[str, Table]:
    """By its link, its id or its short code."""
    table_id = found[0] if (found := re.search("[0-9a-f]{20}", plain(typed).lower())) else None
    if not table_id and (code := codes.read_code(typed)):
        table_id = await database.run(codes.table_with, code)
    if table_id:
        table = await table_after(await Log(database).current_game(table_id))
        if table is not None:
            return table_id, table
    raise UnreadableError(f"no table has the link, id or code {quoted(typed)}")
