"""How nodes hear of one another's changes, and of who is connected elsewhere.

With one node there is nobody to tell, and `Bus` does nothing. `PostgresBus` is the real thing.
"""

from collections.abc import Mapping
from typing import Protocol

from tarneeb.tables.room import Visitor


class Listener(Protocol):
    def heard_change(self, table_id: str, seq: int) -> None:
        """The table's log has reached `seq`."""

    def heard_visitors(self, table_id: str) -> None:
        """Who is at the table has changed on another node."""

    def heard_name(self, player_id: str) -> None:
        """The player has a new name."""

    def heard_line(self, table_id: str, line: str) -> None:
        """Someone has spoken at the table, through another node."""

    def heard_dismissal(self, player_id: str) -> None:
        """The player has been erased, or merged into another."""

    def missed_news(self, outage: bool) -> None:
        """Anything may have changed. After an outage, this node's visitors are forgotten too."""


class Bus:
    async def listen(self, listener: Listener) -> None:
        """Runs until cancelled."""

    async def announce(self, table_id: str, visitors: Mapping[str, Visitor]) -> None:
        """Says who is at the table through this node."""

    async def renamed(self, player_id: str) -> None:
        """Says that the player has a new name."""

    async def said(self, table_id: str, line: str) -> None:
        """Passes on a line of chat."""

    async def dismissed(self, player_id: str) -> None:
        """Says that the player has been erased, or merged into another."""

    async def elsewhere(self, table_id: str) -> dict[str, Visitor]:
        """Who is at the table through other nodes."""
        return {}

    async def leave(self) -> None:
        """Withdraws all that this node announced."""
