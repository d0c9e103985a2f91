"""A feature is told of every finished game, whatever fails on the way."""

import asyncio
import functools
from contextlib import closing

import pytest

from tarneeb.server import game_events
from tarneeb.server.game_events import GameEvents, event_of
from tarneeb.server.live.stored import StoredTable
from tarneeb.store import outbox
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Log
from tarneeb.tables.events import Bot, Change, Person, Seated, Waited
from tarneeb.tables.table import changed, replayed
from tests.past_games import begun, play

GAME = play(begun(["lina", None, None, None]))
*BEFORE, (LAST_SEQ, LAST_CARD) = GAME.log


def in_a_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Node:
    """One node's view of a table that is one card short of its end."""

    def __init__(self, database, *failures):
        self.heard, self.failures = [], list(failures)
        self.events = GameEvents(database, Log(database))
        self.events.subscribe(self.hear)
        self.table = StoredTable(
            "t", replayed(BEFORE), database, Log(database), self.events, lambda _: None
        )

    async def hear(self, event):
        if self.failures:
            raise self.failures.pop()
        self.heard.append((event.kind, event.table_id, event.table.game))

    async def commit(self, events):
        await self.table.commit(lambda _: events)


FINISHED = ("finished", "t", GAME.table.game)


@pytest.fixture
def database(database_url):
    async def store(log):
        for seq, change in BEFORE:
            await log.append("t", seq, change)

    with closing(Database(database_url)) as database:
        asyncio.run(store(Log(database)))
        yield database


@in_a_loop
async def test_a_finished_game_is_delivered_at_once_and_then_no_more(database):
    node, other = Node(database), Node(database)
    running = asyncio.create_task(node.events.run())
    await node.commit(LAST_CARD.events)
    async with asyncio.timeout(game_events.RETRY_SECONDS / 2):
        while await database.run(outbox.ready, float("inf")):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    running.cancel()
    await node.commit([Seated(0, Bot("easy"))])  # Leaving afterwards is no event.
    await other.events.flush()
    assert (node.heard, other.heard) == ([FINISHED], [])


@in_a_loop
async def test_another_node_delivers_what_a_dead_one_stored(database, monkeypatch):
    monkeypatch.setattr(game_events, "RETRY_SECONDS", 0.05)
    dead, other = Node(database), Node(database)
    await dead.commit(LAST_CARD.events)
    running = asyncio.create_task(other.events.run())
    async with asyncio.timeout(30):
        while not other.heard:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    running.cancel()
    assert (dead.heard, other.heard) == ([], [FINISHED])


@in_a_loop
async def test_a_subscriber_that_fails_is_called_again_and_holds_up_no_other(database):
    node, also = Node(database, StoreError("a broken constraint")), []

    async def second(event):
        also.append(event.kind)

    node.events.subscribe(second)
    await node.commit(LAST_CARD.events)
    await node.events.flush()
    assert (node.heard, also) == ([], ["finished"])
    for _ in range(2):
        await node.events.flush()
    assert node.heard == [FINISHED]


@in_a_loop
async def test_an_event_that_cannot_be_read_holds_up_no_other_and_is_soon_left_alone(
    database, monkeypatch
):
    dead, other, reads, read = Node(database), Node(database), [], Log.game_up_to

    async def all_but_the_first(log, table, seq):
        reads.append(seq)
        return await read(log, table, seq) if seq > LAST_SEQ else 1 / 0

    monkeypatch.setattr(Log, "game_up_to", all_but_the_first)
    await dead.commit([Seated(1, Person("omar"))])
    await dead.commit(LAST_CARD.events)
    for _ in range(5):
        await other.events.flush()
    assert (other.heard, reads.count(LAST_SEQ)) == ([FINISHED], 2)
    assert await database.run(outbox.ready, float("inf")) == [("t", LAST_SEQ)]


@in_a_loop
async def test_a_last_card_that_never_reached_the_log_finishes_nothing(database):
    node = Node(database)
    await node.events.expect(
        event_of("t", LAST_CARD, changed(node.table.table, LAST_SEQ, LAST_CARD))
    )
    await node.events.flush()
    await Log(database).append("t", LAST_SEQ, Change(1.0, [Waited(0)]))
    await node.events.flush()
    assert node.heard == []
    await node.commit(LAST_CARD.events)
    await node.events.flush()
    assert node.heard == [FINISHED]


@in_a_loop
async def test_the_last_card_is_refused_if_its_event_cannot_be_kept(database, monkeypatch):
    def full(*_):
        raise StoreError("the disk is full")

    monkeypatch.setattr(outbox, "add", full)
    with pytest.raises(StoreError):
        await Node(database).commit(LAST_CARD.events)
    assert await Log(database).after("t", LAST_SEQ - 1) == []


@in_a_loop
async def test_a_late_event_shows_the_table_as_it_was_then(database):
    dead, other = Node(database), Node(database)
    await dead.commit([Seated(1, Person("omar"))])
    await dead.commit(LAST_CARD.events)
    await other.events.flush()
    assert other.heard == [("seated", "t", replayed(BEFORE).game), FINISHED]
