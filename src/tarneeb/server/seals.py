"""Tables whose cards are secret from some people even after they have been played."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

Rule: TypeAlias = Callable[[str, str | None], Awaitable[bool]]
"""Given the rest of a seal and a player's id, if any, says whether they may see the cards."""


class Seals:
    """A seal is `KIND/REST`. The feature that opens such tables gives the rule for its kind."""

    def __init__(self) -> None:
        self._rules: dict[str, Rule] = {}

    def add(self, kind: str, rule: Rule) -> None:
        self._rules[kind] = rule

    async def allows(self, table: Table, player_id: str | None) -> bool:
        kind, _, rest = (table.purpose.seal or "").partition("/")
        return not kind or await self._rules[kind](rest, player_id)

    async def check(self, table: Table, player_id: str | None) -> None:
        """Call before anything of a table's game is shown to anyone but its own seats."""
        if not await self.allows(table, player_id):
            raise RefusedError("forbidden", "this deal is hidden while others have yet to play it")
