"""Erasing a player. A long past takes a while, so the work goes on after they are answered."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Sequence

from sqlalchemy import Connection, delete, select

from tarneeb.features.accounts import players
from tarneeb.features.accounts.merging import Merging
from tarneeb.features.accounts.player_data import PlayerData
from tarneeb.features.accounts.schema import players as rows
from tarneeb.features.accounts.schema import tokens
from tarneeb.server.core import Server
from tarneeb.server.people import Player
from tarneeb.store.errors import StoreError
from tarneeb.store.schema import aliases

ANSWER_SECONDS = 2.0
# By then its node has failed or died. If it is only slow, two nodes do the same work twice.
TAKEN_UP_AFTER = 60.0
_LOOK_EVERY = 20.0

logger = logging.getLogger(__name__)


class Erasure:
    """Goes through the features' data in the order given."""

    def __init__(self, server: Server, merging: Merging, data: Sequence[PlayerData]) -> None:
        self._server, self._run, self._merging, self._data = (
            server,
            server.database.run,
            merging,
            data,
        )
        self._under_way: dict[str, asyncio.Task[None]] = {}

    async def erase(self, player: Player) -> None:
        """Returns once the player's name, tokens and keys are gone. The rest will follow."""
        await self._merging.finish(player)
        await self._run(_mark, player.id)
        await self._shut_out(player.id)
        await asyncio.wait([self._begin(player.id)], timeout=ANSWER_SECONDS)

    async def _shut_out(self, player_id: str) -> None:
        for data in self._data:
            await data.shut_out(player_id)
        await self._run(_drop_name_and_tokens, player_id)
        await self._server.notices.dismiss(player_id)

    async def keep_finishing(self) -> None:
        """Takes up the erasures that a crash or an outage cut short."""
        try:
            while True:
                with contextlib.suppress(StoreError):
                    for player_id in await self._run(_take_up):
                        await self._shut_out(player_id)
                        await self._begin(player_id)
                await asyncio.sleep(_LOOK_EVERY)
        finally:
            for work in self._under_way.values():
                work.cancel()

    def _begin(self, player_id: str) -> asyncio.Task[None]:
        if player_id not in self._under_way:
            self._under_way[player_id] = asyncio.create_task(self._carry_out(player_id))
        return self._under_way[player_id]

    async def _carry_out(self, player_id: str) -> None:
        """Logs stay, for the others. They name people by a random id, which then leads nowhere."""
        try:
            await self._erase_data(player_id)
            await self._run(players.erase, player_id)  # Only now, since it bears the mark.
            await self._server.notices.dismiss(player_id)
            await self._erase_data(player_id)  # An open page may have sat down or sent a pad.
        except StoreError:
            pass  # It will be taken up again.
        except Exception:
            logger.exception("erasure not finished")
        finally:
            del self._under_way[player_id]

    async def _erase_data(self, player_id: str) -> None:
        for data in self._data:
            await data.erase(player_id)


def _mark(db: Connection, player_id: str) -> None:
    db.execute(rows.update().filter_by(id=player_id).values(erasing_since=time.time()))


def _take_up(db: Connection) -> list[str]:
    left = rows.c.erasing_since < time.time() - TAKEN_UP_AFTER
    for player_id in (found := list(db.scalars(select(rows.c.id).where(left)))):
        _mark(db, player_id)
    return found


def _drop_name_and_tokens(db: Connection, player_id: str) -> None:
    db.execute(rows.update().filter_by(id=player_id).values(name=""))
    db.execute(delete(aliases).filter_by(target=player_id))
    db.execute(delete(tokens).filter_by(player_id=player_id))
