"""One server on SQLite, through kills and a full disk. `--long` runs the drills at full length."""

import random
import time

import psutil

from tests.faults.evening import Evening
from tests.playing import Guest
from tests.serving import Server, cannot_run, eventually


def test_no_move_that_was_shown_is_lost_to_kill_9(sqlite_url, request):
    kills, rng = 50 if request.config.getoption("--long") else 3, random.Random(9)
    with Server(sqlite_url) as server, Evening([server], tables=3) as evening:
        for _ in range(kills):
            time.sleep(rng.uniform(0, 0.5))
            server.kill()
            server.start()
            evening.resumes()
        print(f"\n{kills} kills: {evening.audit()} states shown, none lost")


def test_a_full_disk_refuses_moves_and_then_recovers(sqlite_url):
    if not hasattr(psutil.Process, "rlimit"):
        cannot_run("limiting another process's files needs Linux")
    with Server(sqlite_url) as server:
        guest = Guest(server)
        socket = guest.join(table := guest.open_table())
        socket.send("start")
        before, process = socket.my_turn(), psutil.Process(server.process.pid)
        room = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, room[1]))

        move = {"ply": before["ply"], "action": before["view"]["legal"][0]}
        assert socket.refusal("act", **move) == "unavailable"
        assert guest.ask("POST", "/api/v1/tables", json={}).json()["code"] == "unavailable"
        assert guest.join(table).state == before
        eventually(lambda: guest.ask("GET", "/healthz").status_code == 503)
        assert guest.ask("GET", "/app/games").status_code == 200

        process.rlimit(psutil.RLIMIT_FSIZE, room)
        socket.send("act", **move)
        assert socket.next("state")["seq"] == before["seq"] + 1
        socket.play_until(lambda state: state["status"] == "finished")
