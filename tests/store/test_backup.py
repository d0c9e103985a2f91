import subprocess
import sys
from contextlib import closing

import pytest

from tarneeb.store.copies import move_to_postgres
from tarneeb.store.database import Database
from tests import commands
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


def test_a_backup_is_restored_over_a_crashed_database_which_is_kept(sqlite_url, tmp_path):
    def restore(file):
        return commands.tarneeb("restore", file, "--database", sqlite_url)

    with Server(sqlite_url) as server:
        early = Guest(server, "لينا")
        backup(sqlite_url, copy := tmp_path / "what? 100%41.db").check_returncode()
        late = [Guest(server) for _ in range(50)][-1]
        assert "another Tarneeb server" in commands.complaint(restore(copy))
        server.kill()

        (tmp_path / "notes.txt").write_text("Not a database. " * 100)
        (tmp_path / "empty.db").touch()
        (tmp_path / "cut.db").write_bytes(copy.read_bytes()[:20_000])
        for name in ("notes.txt", "empty.db", "cut.db", "missing.db"):
            assert "cannot restore" in commands.complaint(restore(tmp_path / name))
        into_folder = commands.tarneeb("restore", copy, "--database", f"sqlite:///{tmp_path}")
        assert "is a folder" in commands.complaint(into_folder)
        aside = restore(copy).stdout.split("is now ")[1].strip()
        server.start()
        assert [who.ask("GET", "/app/me").status_code for who in (early, late)] == [200, 401]
    with Server(f"sqlite:///{aside}") as late.server:
        assert late.ask("GET", "/app/me").status_code == 200
