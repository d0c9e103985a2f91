"""Time that the server loses counts against nobody, and a lost worker comes straight back."""

import time

import psutil

from tests.playing import Guest
from tests.reviewing import ONE_WORKER, await_coach, figure
from tests.serving import Server, eventually

CLOCK = 4


def test_a_suspension_past_the_turn_clock_gives_the_turn_back_whole(sqlite_url):
    with Server(sqlite_url) as server:
        guest, process = Guest(server), psutil.Process(server.process.pid)
        socket = guest.join(guest.open_table(clock=CLOCK))
        socket.send("start")
        before = socket.my_turn()
        process.suspend()
        time.sleep(CLOCK + 0.5)
        process.resume()
        after = socket.next("state")
        assert (after["seq"], after["seats"][0]["minded"]) == (before["seq"], False)
        assert after["ms_left"] > 1000 * (CLOCK - 1)
        assert "the server was paused" in server.output


def test_an_idle_worker_that_is_killed_is_replaced_unasked(sqlite_url):
    with Server(sqlite_url, env=ONE_WORKER) as server:
        process = psutil.Process(await_coach(server).process.pid)
        [first] = process.children()
        first.kill()
        eventually(lambda: process.children() not in ([], [first]))
        eventually(lambda: figure(server, "tarneeb_bot_workers"), 120)
