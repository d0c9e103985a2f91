"""A player's past, mostly written straight into a database as if it had been played there."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor

from msgspec.structs import replace
from sqlalchemy import select

from tarneeb.coach.verdicts import Judgement
from tarneeb.features.history import index
from tarneeb.features.reviews import analyses
from tarneeb.store.log import Log
from tarneeb.tables.dealing import begin_game, deal_next
from tarneeb.tables.events import Acted, Bot, Change, Person, Seated
from tests.schema import metadata
from tests.tables.bench import Bench


def begun(seats, seed=0, **rules):
    """`seats` has a player's id, or None for a bot."""
    bench = Bench(rules={"preset": "classic", "target": 31} | rules, seed=seed)
    bench.store([Seated(at, Person(who) if who else Bot("normal")) for at, who in enumerate(seats)])
    bench.store(begin_game(bench.table, bench.random_hex))
    return bench


def play(bench, hands=None, by_bot=False):
    """That many more hands, not counting those thrown in; by default, to the end of the game."""
    while bench.table.status == "playing" and hands != 0:
        if bench.table.game.to_act is None:
            bench.store(deal_next(bench.table, bench.random_hex))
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
            await database.run(index.note_game, table_id, replace(table, seats=seats), at)
        if summed_up:
            await database.run(index.sum_up, table)

    with ThreadPoolExecutor(1) as thread:  # Playwright has a loop running in this one.
        thread.submit(asyncio.run, store()).result()
    return game_id


def keep_review(database, game_id, game, hand, seat, lost):
    """In place of the coach, who takes long to start."""
    key = analyses.key_of(game.hands[hand], seat)
    judgement = Judgement("7", "pass", "mistake", lost, 0.1, 0.4, None, ())
    with database.engine.connect() as db:
        analyses.keep(db, key, [judgement], 1000.0)
        analyses.note_loss(db, key, game_id, hand, seat, lost)


def begin_a_pad(guest):
    pad = secrets.token_hex(10)
    terms = {"id": "a" * 20, "game": "b" * 20, "rules": {}, "names": ["Teta", "", "", ""]}
    edits = [{"type": "set_up", "dealer": 0} | terms]
    guest.ask("POST", f"/app/pads/{pad}", json={"edits": edits}).raise_for_status()
    return pad


def tables_with(database, traces):
    with database.engine.connect() as db:
        rows = {name: repr(db.execute(select(t)).all()) for name, t in metadata.tables.items()}
    return {name for name, text in rows.items() if any(trace in text for trace in traces)}
