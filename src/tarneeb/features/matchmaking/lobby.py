"""The public tables of every node, kept ready for however many people look."""

import asyncio
import contextlib
import secrets
import time
from dataclasses import replace

import msgspec

from tarneeb.features.matchmaking import listings, quick_match
from tarneeb.features.matchmaking.listings import ListedSitter, Listing, LobbyList
from tarneeb.rules.games import PRESETS
from tarneeb.server.core import Server
from tarneeb.server.live.table import LiveTable
from tarneeb.store.errors import StoreError
from tarneeb.tables.events import Bot, Person
from tarneeb.tables.seating import free_seats

_FRESH_SECONDS = 1.0
_SHOWN_OF_EACH_GAME = 30


class Lobby:
    """Lists this node's public tables with those that the other nodes have published."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._node = secrets.token_hex(6)
        self._turn = asyncio.Lock()
        self._encoded, self._stale_at = b"", 0.0

    async def encoded(self) -> bytes:
        """The list as JSON. It is made at most once a second, and only while someone looks."""
        async with self._turn:
            if time.monotonic() >= self._stale_at:
                database = self._server.database
                others = (
                    await database.run(listings.elsewhere, self._node) if database.shared else []
                )
                seeking = await database.run(quick_match.head_count)
                board = LobbyList(_shown([*others, *self._here()]), seeking)
                self._encoded = msgspec.json.encode(board)
                self._stale_at = time.monotonic() + _FRESH_SECONDS
            return self._encoded

    async def keep_published(self) -> None:
        """Tells the other nodes of this one's tables, until cancelled."""
        published: list[Listing] = []
        while self._server.database.shared:
            await asyncio.sleep(_FRESH_SECONDS)
            if (tables := _shown(self._here())) or published:
                with contextlib.suppress(StoreError):
                    await self._server.database.run(listings.publish, self._node, tables)
                    published = tables

    def _here(self) -> list[Listing]:
        return [_listing(live) for live in self._server.tables.live() if _listed(live)]


def _shown(tables: list[Listing]) -> list[Listing]:
    by_game: dict[str, list[Listing]] = {}
    for table in listings.merged(tables):
        by_game.setdefault(table.preset, []).append(table)
    return listings.merged(
        table for some in by_game.values() for table in some[:_SHOWN_OF_EACH_GAME]
    )


def _listed(live: LiveTable) -> bool:
    """A node lists a table only while one of its players is connected through that node."""
    table = live.table
    return table.public and any(person.id in live.presence.local for _, person in table.people())


def _listing(live: LiveTable) -> Listing:
    def chair(sitter: Person | Bot) -> ListedSitter:
        who = "" if isinstance(sitter, Bot) else sitter.id
        return ListedSitter(live.names.get(who, ""), sitter.level, live.ratings.get(who))

    table = live.table
    in_line = live.presence.context().line(table)
    return Listing(
        id=live.id,
        seq=table.seq,
        preset=table.rules.preset,
        target=table.rules.target,
        house_rules=table.rules != replace(PRESETS[table.rules.preset], target=table.rules.target),
        status=table.status,
        scores=tuple(table.game.scores),
        seats=tuple(None if sitter is None else chair(sitter) for sitter in table.seats),
        free=max(0, len(free_seats(table)) - len(in_line)),
        watching=table.watching,
    )
