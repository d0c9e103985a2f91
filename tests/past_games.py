"""Games written straight into a database, as if they had been played there."""

import asyncio
import secrets

from msgspec.structs import replace

from tarneeb.club import history
from tarneeb.store.log import Log
from tarneeb.tables.dealing import begin_game, deal_next
from tarneeb.tables.events import Acted, Bot, Change, Person, Seated
from tests.tables.bench import Bench


def begun(seats, seed=0, **rules):
    """`seats` has a player's id, or None for a bot."""
    bench = Bench(rules={"preset": "classic", "target": 31} | rules, seed=seed)
    bench.store([Seated(at, Person(who) if who else Bot("normal")) for at, who in enumerate(seats)])
    bench.store(begin_game(bench.table, bench.luck))
    return bench


def play(bench, hands=None, by_bot=False):
    """That many more hands, not counting those thrown in; by default, to the end of the game."""
    while bench.table.status == "playing" and hands != 0:
        if bench.table.game.to_act is None:
            bench.store(deal_next(bench.table, bench.luck))
        while (seat := bench.table.game.to_act) is not None:
            is_bot = by_bot or isinstance(bench.table.seats[seat], Bot)
            bench.store([Acted(bench.sensible(), is_bot)])
        if hands and not bench.table.game.hand.thrown_in:
            hands -= 1
    return bench


def keep(database, bench, at=1000.0, summed_up=True):
    """Stores the game under an id of its own, which it gives. One entry holds all its events."""
    opened, *rest = (event for _, change in bench.log[2:] for event in change.events)
    table_id, game_id = secrets.token_hex(10), secrets.token_hex(12)
    table = replace(bench.table, game_id=game_id, seq=1)

    async def store():
        change = Change(at, [replace(opened, game_id=game_id), *rest])
        await Log(database).append(table_id, 1, change)
        for seats in {opened.seats, table.seats}:
            await database.run(history.note_game, table_id, replace(table, seats=seats), at)
        if summed_up:
            await database.run(history.sum_up, table)

    asyncio.run(store())
    return game_id
