"""A stored game as a record that anyone may read."""

from tarneeb.club import players
from tarneeb.records.record import Record
from tarneeb.rules.game import Game
from tarneeb.store.database import Database
from tarneeb.store.log import Entries
from tarneeb.tables.events import Bot, Person
from tarneeb.tables.table import replayed


async def record_of(database: Database, entries: Entries) -> Record | None:
    """Finished deals only, under the names of those who began the game."""
    began, table = replayed(entries[:1]), replayed(entries)
    if began is None or table is None:
        return None
    names = await database.run(players.names, [person.id for _, person in began.people()])

    def name(sitter: Person | Bot | None) -> str:
        if isinstance(sitter, Bot):
            return f"{sitter.level} bot"
        return names.get(sitter.id, "") if sitter else ""

    hands = tuple(hand for hand in table.game.hands if hand.phase == "over")
    game = Game(table.rules, Game.start(table.rules).start_scores, hands)
    return Record(game, tuple(map(name, began.seats)), dict(enumerate(table.notes[: len(hands)])))
