"""Moves have a thread of their own, and only a silent database times out."""

import asyncio
import threading
import time
from contextlib import closing

from sqlalchemy import select

from tarneeb.store import threads
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Log
from tarneeb.store.schema import log, unstarted
from tarneeb.tables.events import Change, Hinted


def test_a_move_is_stored_in_the_middle_of_other_work_which_then_writes_too(database_url):
    reading, moved = threading.Event(), threading.Event()

    def read_and_write(db):
        for (table_id,) in db.execute(select(log.c.table_id)):
            reading.set()
            assert moved.wait(30)
            db.execute(unstarted.insert().values(table_id=table_id, opened=0))

    async def both(database):
        await asyncio.gather(
            *(Log(database).append(name, 1, Change(0, [Hinted()])) for name in "abc")
        )
        long = asyncio.create_task(database.run(read_and_write))
        await asyncio.to_thread(reading.wait, 30)
        assert await Log(database).append("d", 1, Change(0, [Hinted()]))
        moved.set()
        await long

    with closing(Database(database_url)) as database:
        asyncio.run(both(database))


def test_a_long_queue_is_waited_out_and_a_stuck_database_is_not(sqlite_url, monkeypatch):
    monkeypatch.setattr(threads, "TIMEOUT_SECONDS", 1)
    unstuck = threading.Event()

    async def ask(database):
        await asyncio.gather(*(database.run(lambda _: time.sleep(0.01)) for _ in range(200)))
        stuck = [database.run(lambda _: unstuck.wait(30)), database.run(lambda _: None)]
        errors = await asyncio.gather(*stuck, return_exceptions=True)
        unstuck.set()
        assert [type(error) for error in errors] == [StoreError] * 2

    with closing(Database(sqlite_url)) as database:
        asyncio.run(ask(database))
