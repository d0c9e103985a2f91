import subprocess
import sys
from contextlib import closing

import pytest

from tarneeb.store.copies import move_to_postgres
from tarneeb.store.database import Database
from tests.playing import Guest
from tests.schema import metadata
from tests.serving import Server


def backup(source, target):
    command = [sys.executable, "-m", "tarneeb", "--database", source, "backup", str(target)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("kind", ["file", "postgres"])
def test_a_live_database_is_copied_and_the_game_goes_on_from_the_copy(
    kind, sqlite_url, tmp_path, request
):
    target = tmp_path / "copy.db" if kind == "file" else request.getfixturevalue("postgres_url")
    with Server(sqlite_url) as server:
        guest = Guest(server, "لينا")
        socket = guest.join(table := guest.open_table())
        socket.send("start")
        socket.play_until(lambda state: state["sheet"])
        before = socket.my_turn()
        assert backup(sqlite_url, target).returncode == 0
        socket.act()
        again = backup(sqlite_url, target)
        assert again.returncode == 1
        assert ("exists" if kind == "file" else "already holds players") in again.stderr
    with Server(f"sqlite:///{target}" if kind == "file" else target) as copy:
        socket = guest.join(table, copy)
        assert socket.state == before
        socket.act()


def test_a_missing_database_is_not_made_up(sqlite_url, tmp_path):
    ran = backup(sqlite_url, tmp_path / "copy.db")
    assert (ran.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "there is no database" in ran.stderr


def test_every_table_and_kind_of_value_moves_into_postgres(sqlite_url, postgres_url):
    samples = {str: "لينا '\\", int: 7, float: 1.7e9 + 0.125, bool: True, bytes: b"\0\xff"}
    rows = {
        table: tuple(samples[column.type.python_type] for column in table.c)
        for table in metadata.sorted_tables
    }
    with closing(Database(sqlite_url)) as source, source.engine.connect() as db:
        for table, row in rows.items():
            db.execute(table.insert().values(row))
    move_to_postgres(sqlite_url, postgres_url)
    with closing(Database(postgres_url)) as target, target.engine.connect() as db:
        assert {table: db.execute(table.select()).one() for table in rows} == rows
