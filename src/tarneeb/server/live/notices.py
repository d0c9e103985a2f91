"""Passes notices from other nodes to this node's live tables, and sends those about players."""

import msgspec

from tarneeb.server.live.outgoing import Said
from tarneeb.server.live.registry import TableRegistry
from tarneeb.server.live.table import ERASED
from tarneeb.store.bus import Bus


class Notices:
    """The bus's `Listener`."""

    def __init__(self, bus: Bus, tables: TableRegistry) -> None:
        self._bus, self._tables = bus, tables
        self.sign_outs = 0

    async def renamed(self, player_id: str) -> None:
        """Shows a player's new name at their tables, on every node."""
        self.on_rename(player_id)
        await self._bus.publish_rename(player_id)

    async def dismiss(self, player_id: str) -> None:
        """Closes an erased or merged id's sockets and drops its name and chat, on every node."""
        try:
            # First, or another node might see them lose their seat and turn them away.
            await self._bus.publish_dismissal(player_id)
        finally:
            self.on_dismissal(player_id)

    async def signed_out(self, player_id: str) -> None:
        """Closes the sockets of a player's ended token, on every node."""
        self.on_sign_out(player_id)
        await self._bus.publish_sign_out(player_id)

    def on_sign_out(self, player_id: str) -> None:
        self.sign_outs += 1
        for live in self._tables.live():
            if player_id in live.presence.local:
                live.check_tokens_soon()

    def on_rename(self, player_id: str) -> None:
        for live in self._tables.live():
            if player_id in live.names:
                live.refresh_presence_soon()

    def on_dismissal(self, player_id: str) -> None:
        for live in self._tables.live():
            live.dismiss(player_id, ERASED)
        self._tables.check_for_merges(player_id)
        self.on_rename(player_id)

    def on_chat(self, table_id: str, line: str) -> None:
        if live := self._tables.get(table_id):
            live.chat.hear(live.table, msgspec.json.decode(line, type=Said))

    def on_change(self, table_id: str, seq: int) -> None:
        if live := self._tables.get(table_id):
            live.catch_up_to(seq)

    def on_visitors(self, table_id: str) -> None:
        if live := self._tables.get(table_id):
            live.refresh_presence_soon()

    def on_gap(self, outage: bool) -> None:
        self._tables.check_for_merges()
        for live in self._tables.live():
            if outage:
                live.restart_clocks()
                live.publish_presence()
            live.resync()
