"""A player's seats, in a download, an erasure and a merge."""

import contextlib
from collections.abc import Mapping

from sqlalchemy import Connection

from tarneeb.features.accounts.player_data import PlayerData
from tarneeb.features.play.my_tables import unfinished_tables
from tarneeb.store import schema, sittings
from tarneeb.tables.commands import Leave
from tarneeb.tables.refusals import RefusedError


class SeatData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        return {"tables": await self._tables_of(player_id)}

    async def erase(self, player_id: str) -> None:
        for table_id in await self._tables_of(player_id):
            with contextlib.suppress(RefusedError):  # It has gone, or they have left it.
                await self.server.tables.handle_once(table_id, player_id, Leave())
        await self.delete_rows(player_id, schema.sittings)

    async def preview_merge(self, old_id: str, into_id: str) -> Mapping[str, object]:
        tables = [mine.table for mine in await unfinished_tables(self.server, old_id)]
        lost = sum(table.seat_of(into_id) is not None for table in tables)
        return {"seats": len(tables), "seats_lost": lost}

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        sittings.move(db, old_id, into_id)

    async def _tables_of(self, player_id: str) -> list[str]:
        return await self.server.database.run(sittings.recent_tables, player_id, None)
