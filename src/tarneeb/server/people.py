"""What the server needs to know about players. Features implement it, and `app` joins them."""

from collections.abc import Collection
from typing import NamedTuple, Protocol


class Player(NamedTuple):
    """A guest, under the id and the name that they have now."""

    id: str
    name: str


class Directory(Protocol):
    """Who the players are."""

    async def identify(self, token: str) -> Player | None:
        """The player whose token this is."""

    async def valid(self, tokens: Collection[str]) -> set[str]:
        """Those of the tokens that have not been ended."""

    async def names(self, ids: Collection[str]) -> dict[str, str]:
        """Leaves out an id that has been erased, or merged into another."""

    async def current(self, ids: Collection[str]) -> dict[str, Player]:
        """Who each id is now, after any merges. Leaves out the erased."""


class Ratings(Protocol):
    """How strong the players are."""

    async def of(self, ids: Collection[str], preset: str) -> dict[str, int]:
        """Leaves out those who have no rating in that game."""


class Bans(Protocol):
    """The tables that the server's operator has closed, and the players barred from the server."""

    def covers(self, target: str) -> bool:
        """Whether this table's or player's id was banned when the bans were last read."""

    def check(self, *, table: str = "", player: str = "") -> None:
        """Refuses a closed table or a barred player."""

    async def refresh(self) -> None:
        """Reads the bans again."""
