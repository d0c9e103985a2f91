"""A player's place in quick match, in a download, an erasure and a merge."""

from collections.abc import Mapping

from sqlalchemy import Connection

from tarneeb.features.accounts.player_data import PlayerData, exported_time
from tarneeb.features.matchmaking import quick_match


class QuickMatchData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        seeker = await self.server.database.run(quick_match.seeker, player_id)
        return {
            "quick_match": seeker
            and {"preset": seeker.preset, "since": exported_time(seeker.since)}
        }

    async def erase(self, player_id: str) -> None:
        await self.server.database.run(quick_match.erase, player_id)

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        quick_match.erase(db, old_id)
