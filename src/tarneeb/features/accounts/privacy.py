"""Handing a player all that the server keeps about them, and erasing it."""

import json
from collections.abc import AsyncIterator, Sequence

import msgspec
from sqlalchemy import Connection

from tarneeb.features.accounts import players
from tarneeb.features.accounts.merging import Merging
from tarneeb.features.accounts.player_data import PlayerData, exported_time
from tarneeb.records.record import PLAYER_FORMAT
from tarneeb.server.core import Server
from tarneeb.server.people import Player


class Privacy:
    """Goes through the features' data in the order given."""

    def __init__(self, server: Server, merging: Merging, data: Sequence[PlayerData]) -> None:
        self._server, self._merging, self._data = server, merging, data

    async def download(self, player: Player) -> AsyncIterator[str]:
        """One JSON file, in pieces. Long lists come last, and are made as they are sent."""
        player = await self._merging.finish(player)
        fields = await self._server.database.run(_account, player)
        for data in self._data:
            fields |= await data.export(player.id)
        lists = {name: value for name, value in fields.items() if isinstance(value, AsyncIterator)}
        head = msgspec.to_builtins({name: fields[name] for name in fields if name not in lists})

        async def pieces() -> AsyncIterator[str]:
            yield json.dumps(head, ensure_ascii=False).removesuffix("}")
            for name, items in lists.items():
                yield f',\n"{name}": ['
                comma = ""
                async for item in items:
                    yield f"{comma}\n{item}"
                    comma = ","
                yield "]"
            yield "}\n"

        return pieces()

    async def erase(self, player: Player) -> None:
        """Logs stay, for the others. They name people by a random id, which then leads nowhere."""
        await self._merging.finish(player)
        await self._erase_data(player.id)
        # Only now, so that an erasure cut short can be asked for again.
        await self._server.database.run(players.erase, player.id)
        await self._server.notices.dismiss(player.id)
        await self._erase_data(player.id)  # An open page may have sat down or sent a pad meanwhile.

    async def _erase_data(self, player_id: str) -> None:
        for data in self._data:
            await data.erase(player_id)


def _account(db: Connection, player: Player) -> dict[str, object]:
    since, devices = players.membership(db, player.id)
    return {
        "format": PLAYER_FORMAT,
        "version": 1,
        "id": player.id,
        "former_ids": players.former_ids(db, player.id),
        "name": player.name,
        "since": exported_time(since),
        "devices": devices,
    }
