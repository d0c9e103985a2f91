"""A player's ban, in a download, an erasure and a merge."""

from collections.abc import Mapping

from sqlalchemy import Connection

from tarneeb.features.accounts.player_data import PlayerData, move_rows
from tarneeb.features.moderation import bans, listing
from tarneeb.features.moderation.schema import unlisted


class BanData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        run = self.server.database.run
        return {
            "barred": player_id in await run(bans.banned),
            "unlisted": await run(listing.is_unlisted, player_id),
        }

    async def erase(self, player_id: str) -> None:
        await self.server.database.run(bans.lift, player_id)
        await self.delete_rows(player_id, unlisted)

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        bans.move(db, old_id, into_id)
        move_rows(db, unlisted, old_id, into_id)
