"""A player's score pads, in a download, an erasure and a merge."""

from collections.abc import Mapping

from sqlalchemy import Connection

from tarneeb.features.accounts.player_data import PlayerData
from tarneeb.features.scorepad import pads
from tarneeb.features.scorepad.view import view_of
from tarneeb.server.workers.threads import run_in_thread


class PadData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        kept = await self.server.database.run(pads.kept_by, player_id)
        return {"score_pads": [await run_in_thread(view_of, pad) for pad in kept]}

    async def erase(self, player_id: str) -> None:
        await self.server.database.run(pads.erase, player_id)

    async def preview_merge(self, old_id: str, into_id: str) -> Mapping[str, object]:
        return {"pads": [pad.id for pad in await self.server.database.run(pads.kept_by, old_id)]}

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        pads.move(db, old_id, into_id)
