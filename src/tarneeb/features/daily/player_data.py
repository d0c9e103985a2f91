"""A player's daily deals, in a download, an erasure and a merge."""

from collections.abc import Mapping

from sqlalchemy import Connection

from tarneeb.features.accounts.player_data import PlayerData, exported_time
from tarneeb.features.daily import attempts
from tarneeb.features.daily.schema import daily_attempts, daily_totals


class DailyData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        mine = await self.server.database.run(attempts.find, player_id=player_id)
        return {
            "daily_deals": [
                each.slot.columns()
                | {"ranked": each.ranked, "points": each.gain, "game": each.game_id}
                | {"begun": exported_time(each.begun), "outcome": each.outcome}
                for each in mine
            ]
        }

    async def erase(self, player_id: str) -> None:
        await self.delete_rows(player_id, daily_attempts, daily_totals)

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        attempts.move(db, old_id, into_id)
