"""A player's games and their reviews, in a download, an erasure and a merge."""

import json
from collections.abc import AsyncIterator, Mapping
from typing import Any

import msgspec
from sqlalchemy import Connection

from tarneeb.features.accounts import players
from tarneeb.features.accounts.player_data import PlayerData, exported_time
from tarneeb.features.history import index
from tarneeb.features.history.summaries import Summary, summary_of, table_at_end
from tarneeb.features.play.records import record_at
from tarneeb.features.reviews import analyses
from tarneeb.tables.table import Table


class GameData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        former_ids = await self.server.database.run(players.former_ids, player_id)
        return {"games": self._exported(player_id, former_ids, await self._games_of(player_id))}

    async def erase(self, player_id: str) -> None:
        server = self.server
        # The index says which hands' reviews are theirs.
        await server.game_events.flush()
        await index.catch_up(server.database, server.log, player_id, at_most=None)
        await server.database.run(index.erase, player_id)

    async def preview_merge(self, old_id: str, into_id: str) -> Mapping[str, object]:
        return {"games": len(await self._games_of(old_id))}

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        index.move(db, old_id, into_id)

    async def _games_of(self, player_id: str) -> list[tuple[str, float]]:
        await self.server.game_events.flush()
        return await self.server.database.run(index.sat_in, player_id)

    async def _exported(
        self, player_id: str, former_ids: list[str], games: list[tuple[str, float]]
    ) -> AsyncIterator[str]:
        """A game at a time, so that a long past holds up no table."""
        database = self.server.database
        for game_id, at in games:
            if table := await table_at_end(entries := await self.server.log.game(game_id)):
                summary = summary_of(table, player_id, former_ids, entries)
                about = {"id": game_id, "time": exported_time(at)} | await database.run(
                    _part_in, table, summary
                )
                head = json.dumps(msgspec.to_builtins(about), ensure_ascii=False).removesuffix("}")
                sealed = not await self.server.seals.allows(table, player_id)
                record = "null" if sealed else (await record_at(database, table)).dumps()
                yield f'{head},\n"record": {record}}}'


def _part_in(db: Connection, table: Table, summary: Summary | None) -> dict[str, Any]:
    """A summary has finished hands only, so no review of a hand in play is looked for."""
    if summary is None or table.game_id is None:
        return {"outcome": None, "my_hands": []}
    lost = analyses.losses_in(db, [table.game_id])
    hands = [
        {
            "hand": hand,
            "seat": seat,
            "points_lost": lost.get((table.game_id, hand, seat)),
            "review": analyses.kept(db, analyses.key_of(table.game.hands[hand], seat)),
        }
        for hand, seat in summary.hands
    ]
    return {"outcome": summary.outcome, "my_hands": hands}
