"""What a feature that keeps data about players must be able to do with it."""

from collections.abc import AsyncIterator, Mapping
from datetime import UTC, datetime

from sqlalchemy import Connection

from tarneeb.server.core import Server


class PlayerData:
    """One feature's part in a download, an erasure and a merge. `app` lists them all.

    A crash can interrupt an erasure or a merge, so `erase` and `move` must be safe to repeat.
    """

    def __init__(self, server: Server) -> None:
        self.server = server

    async def export(self, player_id: str) -> Mapping[str, object | AsyncIterator[str]]:
        """Fields for the player's download. A long list may be an iterator of its items' JSON."""
        return {}

    async def erase(self, player_id: str) -> None:
        """Deletes what is kept about the player."""

    async def preview_merge(self, old_id: str, into_id: str) -> Mapping[str, object]:
        """Fields of `merging.Joining`, which tells someone what a merge would bring along."""
        return {}

    def move(self, db: Connection, old_id: str, into_id: str) -> None:
        """Gives what is kept under a merged id to the player whom that id now leads to."""


def exported_time(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
