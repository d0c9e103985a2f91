"""Handing a player all that the server keeps about them."""

import json
import zlib
from collections.abc import AsyncIterator, Iterator, Sequence

import msgspec
from sqlalchemy import Connection

from tarneeb.features.accounts import players
from tarneeb.features.accounts.merging import Merging
from tarneeb.features.accounts.player_data import PlayerData, exported_time
from tarneeb.records.record import PLAYER_FORMAT
from tarneeb.server.core import Server
from tarneeb.server.people import Player

_GZIP = 16 + zlib.MAX_WBITS


class Download:
    def __init__(self, server: Server, merging: Merging, data: Sequence[PlayerData]) -> None:
        self._server, self._merging, self._data = server, merging, data

    async def gzipped(self, player: Player) -> list[bytes]:
        """One JSON file. It is made whole before any is sent, so that a failure has its status."""
        packer = zlib.compressobj(wbits=_GZIP)
        parts = [packer.compress(piece.encode()) async for piece in self._pieces(player)]
        return [*filter(None, parts), packer.flush()]

    async def _pieces(self, player: Player) -> AsyncIterator[str]:
        """Long lists come last, an item at a time."""
        player = await self._merging.finish(player)
        fields = await self._server.database.run(_account, player)
        for data in self._data:
            fields |= await data.export(player.id)
        lists = {name: value for name, value in fields.items() if isinstance(value, AsyncIterator)}
        head = msgspec.to_builtins({name: fields[name] for name in fields if name not in lists})
        yield json.dumps(head, ensure_ascii=False).removesuffix("}")
        for name, items in lists.items():
            yield f',\n"{name}": ['
            comma = ""
            async for item in items:
                yield f"{comma}\n{item}"
                comma = ","
            yield "]"
        yield "}\n"


def unpacked(parts: list[bytes]) -> Iterator[bytes]:
    return map(zlib.decompressobj(wbits=_GZIP).decompress, parts)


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
