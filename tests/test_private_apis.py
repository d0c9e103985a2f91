"""We use a few private parts of uvicorn and numba. These tests fail when a release moves one."""

import subprocess
import sys
from contextlib import closing

import numba
import pytest
from websockets.exceptions import ConnectionClosed

from tarneeb.bots.kernel.numba_internals import caching_in, without_reference_counts
from tarneeb.server.live.direct_socket import socket_class
from tests import commands
from tests.playing import HTTP, Guest, Socket
from tests.serving import Server

# Runs in the server's process before uvicorn is imported, as a release that renamed a method.
MOVED = "from tarneeb.server.live import direct_socket; direct_socket._METHODS += ('renamed',)"


def queued_sockets(server):
    return float(
        HTTP.get(f"{server.url}/metrics")
        .text.split("\ntarneeb_queued_sockets_total ")[1]
        .split()[0]
    )


def play_a_hand(server):
    guest = Guest(server)
    table = guest.open_table(("me", "easy", "easy", "easy"))
    with closing(guest.join(table)) as socket:
        socket.send("start")
        socket.play_until(lambda state: state["sheet"])
    return table


def test_sockets_are_written_to_directly(sqlite_url):
    assert socket_class() != "auto"
    with Server(sqlite_url) as server:
        play_a_hand(server)
        assert queued_sockets(server) == 0


def test_without_uvicorns_internals_a_table_plays_refuses_and_closes_all_the_same(
    sqlite_url, tmp_path
):
    (tmp_path / "sitecustomize.py").write_text(MOVED)
    with Server(sqlite_url, env={"PYTHONPATH": str(tmp_path)}) as server:
        table = play_a_hand(server)
        assert queued_sockets(server) == 1
        with (
            closing(Socket(server, table)) as stranger,
            closing(Guest(server).join(table)) as watcher,
        ):
            stranger.send("hello", token="unknown")
            assert stranger.next("error")["code"] == "unauthorized"
            commands.tarneeb("close", table, "--database", sqlite_url).check_returncode()
            assert watcher.next("error")["code"] == "closed"
            for socket in (stranger, watcher):
                with pytest.raises(ConnectionClosed, match="1008"):
                    socket.next("state")


def add_one(number):
    return number + 1


def test_numba_caches_where_it_is_told_and_nowhere_else_afterwards(tmp_path):
    usual = numba.config.CACHE_DIR
    with caching_in(tmp_path) as cache:
        compiled = numba.njit(cache=cache)(add_one)
    assert (compiled(1), numba.config.CACHE_DIR) == (2, usual)
    assert list(tmp_path.rglob("*.nbi"))


def test_numba_compiles_without_reference_counts():
    @numba.njit(**without_reference_counts())
    def allocates():
        return [1]

    with pytest.raises(Exception, match="NRT"):
        allocates()


def test_without_numbas_internals_the_kernel_gives_the_same_numbers():
    script = """
import contextlib
from tarneeb.bots.kernel import numba_internals
if {moved}:
    numba_internals.without_reference_counts = dict
    numba_internals.caching_in = lambda _: contextlib.nullcontext(False)
from tarneeb.bots.kernel.deal import blank_deal, shuffle
from tarneeb.bots.kernel.rng import new_rng
shuffle(deal := blank_deal(), 0, new_rng(1))
print(deal["hands"])
"""
    usual, moved = (
        subprocess.check_output([sys.executable, "-c", script.format(moved=moved)])
        for moved in (False, True)
    )
    assert usual == moved
