"""Each fault that only the host can mend gets one plain line."""

import shutil
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tests import commands
from tests.playing import HTTP, Guest, Socket
from tests.postgres import free_port
from tests.serving import Server, cannot_run, eventually


def test_a_locked_file_fails_the_health_check_and_is_logged_once_while_reading_goes_on(sqlite_url):
    with Server(sqlite_url) as server:
        guest = Guest(server)
        with closing(guest.join(guest.open_table())) as socket:
            socket.send("start")
            socket.act()  # My games now has a summary to write.
            with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as other:
                turn = socket.my_turn()
                other.execute("BEGIN IMMEDIATE")
                eventually(lambda: HTTP.get(f"{server.url}/healthz").status_code == 503)
                move = {"ply": turn["ply"], "action": turn["view"]["legal"][0]}
                assert socket.refusal("act", **move) == "unavailable"
                assert guest.ask("PUT", "/app/me", json={"name": "Lina"}).status_code == 503
                assert guest.ask("GET", "/app/games").status_code == 200
            eventually(lambda: HTTP.get(f"{server.url}/healthz").status_code == 200)
            socket.act()
        assert server.output.count("database is locked") == 1


def test_a_proxy_that_drops_upgrade_or_rewrites_host_is_named(sqlite_url):
    with Server(sqlite_url) as server:
        table = Guest(server).open_table()
        for _ in range(2):
            dropped = {"Sec-WebSocket-Key": "a2V5"}
            assert HTTP.get(f"{server.url}/api/v1/tables/{table}/socket", headers=dropped).is_error
            with pytest.raises(InvalidStatus):
                Socket(server, table, origin="https://cards.example.org")
        assert server.output.count("pass on the Upgrade") == 1
        assert server.output.count("pass on the Host") == 1
        assert table not in server.output


def test_an_old_sqlite_is_refused_at_the_start(sqlite_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"needs 3\.35 or later"):
        Database(sqlite_url)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_cannot_hold_arabic_is_refused_at_the_start(postgres, encoding):
    name = encoding.lower()
    postgres.execute(f"CREATE DATABASE {name} ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
    said = commands.complaint(
        commands.tarneeb("serve", "--port", 0, "--database", postgres.url(name))
    )
    assert f"its encoding is {encoding}" in said


def test_a_url_with_several_hosts_reaches_the_one_that_is_up(postgres_url):
    with Server(postgres_url.replace("@", f"@127.0.0.1:{free_port()},")) as server:
        assert Guest(server, "لينا").ask("GET", "/app/me").json()["name"] == "لينا"


@contextmanager
def pooler(postgres, mode):
    if not (program := shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")):
        cannot_run("pgbouncer is not installed")
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "pool.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=tarneeb\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\n"
        )
        with subprocess.Popen([program, "-q", "pool.ini"], cwd=folder, user=postgres.user) as pool:
            try:
                eventually(
                    lambda: any(
                        c.status == "LISTEN" for c in psutil.Process(pool.pid).net_connections()
                    )
                )
                yield port
            finally:
                pool.kill()


@pytest.mark.parametrize("mode", ["transaction", "session"])
def test_only_a_transaction_pooler_is_complained_of(postgres, postgres_url, mode):
    with (
        pooler(postgres, mode) as port,
        Server(postgres_url.replace(str(postgres.port), str(port))) as server,
    ):
        if mode == "session":
            time.sleep(5)
        eventually(lambda: ("transaction pooler" in server.output) == (mode == "transaction"), 10)
