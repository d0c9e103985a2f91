"""A player's games and their reviews, in a download, an erasure and a merge."""

import asyncio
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
from tarneeb.store.errors import StoreError
from tarneeb.tables.table import Table

_ERASED_AT_ONCE = 20
_RETRIES, _RETRY_SECONDS = 10, 1.0


class GameData(PlayerData):
    async def export(self, player_id: str) -> Mapping[str, object]:
        former_ids = await self.server.database.run(players.former_ids, player_id)
        return {"games": self._exported(player_id, former_ids, await self._games_of(player_id))}

    async def erase(self, player_id: str) -> None:
        database, games = (
            self.server.database,
            [game for game, _ in await self._games_of(player_id)],
        )
        behind = set(await database.run(index.moved_on, player_id))
        for start in range(0, len(games), _ERASED_AT_ONCE):
            some = games[start : start + _ERASED_AT_ONCE]
            # In a game with others, only its summary says which hands' reviews are theirs.
            shared = behind.intersection(some) - await database.run(index.alone_in, player_id, some)
            await index.sum_up_again(database, self.server.log, player_id, shared)
            await database.run(index.erase, player_id, some)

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
        retries = _RETRIES
        for game_id, at in games:
            while True:
                try:
                    text = await self._exported_game(player_id, former_ids, game_id, at)
                    break
                except StoreError:  # A brief fault need not waste what has been done.
                    if (retries := retries - 1) < 0:
                        raise
                    await asyncio.sleep(_RETRY_SECONDS)
            if text:
                yield text

    async def _exported_game(
        self, player_id: str, former_ids: list[str], game_id: str, at: float
    ) -> str | None:
        database = self.server.database
        if (table := await table_at_end(entries := await self.server.log.game(game_id))) is None:
            return None
        part = await database.run(
            _part_in, table, summary_of(table, player_id, former_ids, entries)
        )
        about = {"id": game_id, "time": exported_time(at)} | part
        head = msgspec.json.encode(about).decode().removesuffix("}")
        sealed = not await self.server.seals.allows(table, player_id)
        record = "null" if sealed else (await record_at(database, table)).dumps()
        return f'{head},\n"record": {record}}}'


def _part_in(db: Connection, table: Table, summary: Summary | None) -> dict[str, Any]:
    """A summary has finished hands only, so no review of a hand in play is looked for."""
    if summary is None or table.game_id is None:
        return {"outcome": None, "my_hands": []}
    lost = analyses.losses_in(db, [table.game_id])
    keys = {at: analyses.key_of(table.game.hands[at[0]], at[1]) for at in summary.hands}
    reviews = analyses.kept_among(db, keys.values())
    hands = [
        {
            "hand": hand,
            "seat": seat,
            "points_lost": lost.get((table.game_id, hand, seat)),
            "review": reviews.get(keys[hand, seat]),
        }
        for hand, seat in summary.hands
    ]
    return {"outcome": summary.outcome, "my_hands": hands}
