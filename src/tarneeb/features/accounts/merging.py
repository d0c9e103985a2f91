"""Making two guests one player, who has the games, pads, seats and browsers of both."""

import asyncio
import contextlib
import time
from collections.abc import Sequence

from msgspec import Struct, convert

from tarneeb.features.accounts import merges, players
from tarneeb.features.accounts.player_data import PlayerData
from tarneeb.server.core import Server
from tarneeb.server.people import Player
from tarneeb.store.errors import StoreError
from tarneeb.tables.refusals import RefusedError

# By then, any request that began under the old id has ended.
_SETTLE_SECONDS = 15.0
_LOOK_EVERY = 5.0


class Joining(Struct):
    """What a guest would bring to a merge."""

    name: str
    games: int
    pads: list[str]  # By id, as their browser may have more that it has not sent.
    seats: int
    seats_lost: int  # At tables where the other player sits too.
    other_devices: int
    keys: int  # Passkeys and recovery codes.
    puzzles: int
    groups: int
    tournaments: int


class Merging:
    """Carries out merges, and finishes those that a crash cut short."""

    def __init__(self, server: Server, data: Sequence[PlayerData]) -> None:
        self._server, self._run, self._data = server, server.database.run, data

    async def preview(self, old: Player, into: Player) -> Joining:
        _, devices = await self._run(players.membership, old.id)
        fields: dict[str, object] = {"name": old.name, "other_devices": devices - 1}
        for data in self._data:
            fields |= await data.preview_merge(old.id, into.id)
        return convert(fields, Joining)

    async def refuse_barred(self, *player_ids: str) -> None:
        """A merge carries a ban along, so it would bar the other player too."""
        await self._server.bans.refresh()
        if any(map(self._server.bans.covers, player_ids)):
            raise RefusedError("barred", "the server's operator has barred one of these players")

    async def merge(self, old_id: str, into_id: str) -> Player:
        """Gives the player that both ids now lead to. It may be asked again, from any node."""
        while True:
            now = await self._run(players.resolve, [old_id, into_id])
            if old_id not in now or into_id not in now:
                raise RefusedError("not_found", "that player has been erased")
            old, into = now[old_id], now[into_id]
            if old.id == into.id:
                break
            await self._run(merges.decide, old.id, into.id)
        return await self.finish(into)

    async def finish(self, player: Player) -> Player:
        """Carries out every merge into this player that may have been cut short."""
        former_ids = await self._run(players.former_ids, player.id)
        for old_id in await self._run(merges.unsettled_among, former_ids):
            await self._carry_out(old_id)
        return await self._run(players.current, player.id) or player

    async def keep_settling(self) -> None:
        """Goes over each merge once more, for a crash in it or a write that was under way."""
        while True:
            with contextlib.suppress(StoreError):
                for old_id in await self._run(merges.unsettled, time.time() - _SETTLE_SECONDS):
                    await self._carry_out(old_id)
                    await self._run(merges.settle, old_id)
            await asyncio.sleep(_LOOK_EVERY)

    async def _carry_out(self, old_id: str) -> None:
        # Their pages then connect again as the other player, and their tables follow.
        await self._server.notices.dismiss(old_id)
        await self._run(merges.move, old_id, [data.move for data in self._data])
