"""The store, on SQLite and on PostgreSQL."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tarneeb.features.accounts import players, transfers
from tarneeb.features.play import codes
from tarneeb.store import sittings
from tarneeb.store.database import Database, read_url
from tarneeb.store.errors import StoreError
from tarneeb.store.log import CHANNEL, Log, table_after
from tarneeb.store.migrate import VERSION_TABLE
from tarneeb.store.postgres import postgres_engine
from tarneeb.store.sweep import sweep
from tarneeb.tables.events import Acted, Change, Opened
from tests.past_games import begun, play
from tests.schema import metadata

DAY = 24 * 3600


def opening(game_id=None):
    return Change(1.0, [Opened("t", None, {}, "normal", None, (None,) * 4, 1, "s", (), 0, game_id)])


def move(action="pass"):
    return Change(1.0, [Acted(action)])


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


def store(database, table_id, *changes):
    async def append():
        for seq, change in enumerate(changes, 1):
            assert await Log(database).append(table_id, seq, change)

    asyncio.run(append())


def seqs(entries):
    return [seq for seq, _ in asyncio.run(entries)]


def test_the_migrations_build_the_schema(database):
    with database.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def test_the_first_to_append_at_a_seq_wins_and_the_rest_of_a_batch_still_lands(database):
    store(database, "7", move("7"))

    async def batch():
        log = Log(database)
        return await asyncio.gather(*(log.append(str(n), 1, move()) for n in range(450)))

    assert asyncio.run(batch()) == [n != 7 for n in range(450)]
    assert asyncio.run(Log(database).after("7", 0)) == [(1, move("7"))]


def test_a_batch_that_wholly_loses_tells_other_nodes_nothing(postgres):
    with closing(Database(postgres.new_database())) as database, database.engine.connect() as db:
        store(database, "t", move("7"))
        db.exec_driver_sql(f"LISTEN {CHANNEL}")

        async def lose_then_win():
            return [await Log(database).append("t", seq, move()) for seq in (1, 2)]

        assert asyncio.run(lose_then_win()) == [False, True]
        assert next(db.connection.notifies(timeout=30, stop_after=1)).payload == "log t:2"


def test_a_table_opens_from_its_latest_game_and_a_game_reads_up_to_the_next(database):
    one, two, three = (digit * 24 for digit in "123")
    store(database, "a", opening(), move(), opening(one), move(), move(), opening(two), move())
    store(database, "b", opening(), move())
    log = Log(database)
    assert (seqs(log.current_game("a")), seqs(log.current_game("b"))) == ([6, 7], [1, 2])
    assert (seqs(log.game(one)), seqs(log.game(two))) == ([3, 4, 5], [6, 7])
    assert seqs(log.game(three)) == seqs(log.current_game("c")) == []


def test_replaying_a_long_log_lets_other_work_run():
    bench, ran = play(begun([None] * 4)), []

    async def replay():
        asyncio.get_running_loop().call_soon(ran.append, "other work")
        assert await table_after(bench.log) == bench.table
        assert ran

    asyncio.run(replay())


def test_only_old_unused_tables_that_never_started_are_swept(database):
    now = time.time()
    with database.engine.connect() as db:
        for table_id, age in {"old": 8, "new": 6, "started": 8, "in use": 8}.items():
            sittings.note_opening(db, table_id, now - age * DAY)
            sittings.note_sitting(db, table_id, ["lina"], now - age * DAY)
            store(database, table_id, opening("game" if table_id == "started" else None))
        sweep(db, now, {"in use"})
        assert set(sittings.recent_tables(db, "lina", 9)) == {"new", "started", "in use"}
    assert [seqs(Log(database).current_game(table)) for table in ("old", "started")] == [[], [1]]


def test_a_finished_table_is_forgotten_unless_the_player_has_just_sat_again(database):
    with database.engine.connect() as db:
        for table_id, at in {"finished": 100, "rematch": 999, "in play": 50}.items():
            sittings.note_sitting(db, table_id, ["lina", "omar"], at)
        sittings.forget(db, "lina", ["finished", "rematch"], 1000)
        assert sittings.recent_tables(db, "lina", 9) == ["rematch", "in play"]
        assert sittings.recent_tables(db, "omar", 9) == ["rematch", "finished", "in play"]


def test_codes_and_transfer_keys_expire(database, monkeypatch):
    now = time.time()
    with database.engine.connect() as db:
        code = codes.code_for(db, "table")
        key = transfers.offer(db, players.create(db, "Lina")[0].id)
        monkeypatch.setattr(time, "time", lambda: now + 700)
        assert (codes.table_with(db, code), transfers.maker(db, key, "")) == ("table", None)
        monkeypatch.setattr(time, "time", lambda: now + DAY + 100)
        assert codes.table_with(db, code) is None


def test_a_database_from_a_newer_version_is_refused_untouched(database_url):
    with closing(Database(database_url)) as database, database.engine.connect() as db:
        db.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
        db.invalidate()
    path = Path(database_url.removeprefix("sqlite:///"))
    before = database.shared or path.read_bytes()
    with pytest.raises(StoreError, match="newer Tarneeb"):
        Database(database_url)
    assert before == (database.shared or path.read_bytes())


def test_another_programs_file_is_refused_untouched(tmp_path):
    letter, accounts = tmp_path / "letter.txt", tmp_path / "accounts.db"
    letter.write_text("Dear Lina, " * 100)
    with closing(sqlite3.connect(accounts)) as db:
        db.execute("CREATE TABLE money (amount)")
    for path, why in ((letter, "not a database"), (accounts, "other program")):
        before = path.read_bytes()
        with pytest.raises(StoreError, match=why):
            Database(f"sqlite:///{path}")
        assert path.read_bytes() == before


def test_a_failed_connection_does_not_give_the_password_away(postgres):
    with pytest.raises(StoreError, match="does not exist") as refused:
        Database(postgres.url("missing").replace("@", ":hunter2@"))
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize(
    ("hosts", "ports"), [("a,b/db", ","), ("a,b/db?port=5433", "5433,5433"), ("a:1,b:2/db", "1,2")]
)
def test_each_of_several_hosts_has_its_port(hosts, ports):
    url = read_url(f"postgresql://t:p%40ss@{hosts}")
    given = postgres_engine(url).dialect.create_connect_args(url)[1]
    assert (given["host"], given.get("port", ","), given["password"]) == ("a,b", ports, "p@ss")
