"""Notices between the nodes of one server.

A notice only tells a node to read the database again, or carries a line of chat. Losing one
therefore loses no game. This `Bus` is for a single node and does nothing; `PostgresBus` sends them.
"""

from collections.abc import Mapping
from typing import Protocol

from tarneeb.tables.context import Visitor


class Listener(Protocol):
    """Receives the other nodes' notices."""

    def on_change(self, table_id: str, seq: int) -> None:
        """The table's log has reached `seq`."""

    def on_visitors(self, table_id: str) -> None:
        """Someone has joined or left the table on another node."""

    def on_rename(self, player_id: str) -> None:
        """The player has a new name."""

    def on_chat(self, table_id: str, line: str) -> None:
        """Someone has sent a line of chat through another node."""

    def on_dismissal(self, player_id: str) -> None:
        """The player has been erased, or merged into another."""

    def on_sign_out(self, player_id: str) -> None:
        """One of the player's tokens has ended."""

    def on_gap(self, outage: bool) -> None:
        """Notices may have been lost, so everything must be read again.

        After an `outage` the other nodes have dropped this node's visitors too.
        """


class Bus:
    """Sends this node's notices."""

    async def listen(self, listener: Listener) -> None:
        """Passes notices to the listener until it is cancelled."""

    async def publish_visitors(self, table_id: str, visitors: Mapping[str, Visitor]) -> None:
        """Stores who is connected to the table through this node, and tells the others."""

    async def publish_rename(self, player_id: str) -> None:
        """Tells the others that the player has a new name."""

    async def publish_chat(self, table_id: str, line: str) -> None:
        """Sends the others a line of chat."""

    async def publish_dismissal(self, player_id: str) -> None:
        """Tells the others that the player has been erased, or merged into another."""

    async def publish_sign_out(self, player_id: str) -> None:
        """Tells the others that one of the player's tokens has ended."""

    async def visitors_elsewhere(self, table_id: str) -> dict[str, Visitor]:
        """Who is connected to the table through other nodes."""
        return {}

    async def close(self) -> None:
        """Withdraws all the visitors that this node has published."""
