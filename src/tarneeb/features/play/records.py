"""A stored game as a record."""

from collections.abc import Mapping, Sequence

from tarneeb.features.accounts import players
from tarneeb.records.record import Record
from tarneeb.rules.game import Game
from tarneeb.server.people import Player
from tarneeb.store.database import Database
from tarneeb.tables.events import Bot, Person
from tarneeb.tables.table import Table


async def record_at(database: Database, table: Table) -> Record:
    """Finished deals only, under the names of those who played them."""
    hands = tuple(hand for hand in table.game.hands if hand.phase == "over")
    by_seat = list(zip(*(table.holders[: len(hands)] or [table.seats]), strict=True))
    ids = {one.id for holders in by_seat for one in holders if isinstance(one, Person)}
    people = await database.run(players.resolve, ids)
    game = Game(table.rules, Game.start(table.rules).start_scores, hands)
    seats = tuple(_name(holders, people) for holders in by_seat)
    return Record(game, seats, dict(enumerate(table.notes[: len(hands)])))


def _name(holders: Sequence[Person | Bot | None], people: Mapping[str, Player]) -> str:
    """A seat that changed hands names each of its people. `by_bot` says what its bots did."""
    if held := dict.fromkeys(people.get(one.id) for one in holders if isinstance(one, Person)):
        return " / ".join(player.name for player in held if player and player.name)
    return next((f"{one.level} bot" for one in holders if isinstance(one, Bot)), "")
