"""A player's ban, in a download, an erasure and a merge."""

from collections.abc import Mapping

from sqlalchemy import Connection

from tarneeb.features.accounts.player_data import PlayerData
from tarneeb.features.moderation import bans


class BanData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        return {"barred": player_id in await self.server.database.run(bans.banned)}

    async def erase(self, player_id: str) -> None:
        await self.server.database.run(bans.lift, player_id)

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        bans.move(db, old_id, into_id)
