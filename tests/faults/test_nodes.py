"""Several nodes on one PostgreSQL. `--long` runs the drills at full length."""

import signal
import time
from contextlib import ExitStack

import pytest

from tests.faults.evening import Evening
from tests.playing import HTTP, Guest
from tests.serving import Server, eventually


@pytest.fixture
def nodes(postgres_url):
    """Three, started at the same moment on an empty database, so that their migrations race."""
    servers = [Server(postgres_url) for _ in range(3)]
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.callback(server.kill)
        yield [stack.enter_context(server) for server in servers]


def test_play_survives_dead_and_frozen_nodes_cut_listeners_and_a_database_crash(
    nodes, postgres, request
):
    rounds = 6 if request.config.getoption("--long") else 1
    pauses = {"killed node": [], "frozen node": [], "cut listeners": [], "database back": []}
    with Evening(nodes, tables=3) as evening:

        def busiest():
            used = [player.node for player in evening.players]
            return nodes[max(used, key=used.count)]

        for _ in range(rounds):
            (node := busiest()).kill()
            pauses["killed node"].append(evening.resumes())
            node.start()

            (node := busiest()).process.send_signal(signal.SIGSTOP)
            try:
                pauses["frozen node"].append(evening.resumes())
                time.sleep(4)  # Long enough for its lease to lapse.
            finally:
                node.process.send_signal(signal.SIGCONT)
            for player in evening.players[::2]:
                player.node = nodes.index(node) - 1  # Its next connection is to the thawed node.
            evening.resumes()

            assert eventually(postgres.cut_listeners)
            pauses["cut listeners"].append(evening.resumes())

            postgres.stop()
            time.sleep(1)
            postgres.start()
            pauses["database back"].append(evening.resumes())
        longest = {fault: round(max(seconds), 2) for fault, seconds in pauses.items()}
        print(f"\n{evening.audit()} states shown, none lost; longest pauses in seconds: {longest}")


def test_presence_names_and_races_are_shared_between_nodes(nodes):
    host, omar, maya = (Guest(node, name) for node, name in zip(nodes, "ABC", strict=True))
    table = host.open_table(("me", "open", "easy", "easy"))
    watching, *rivals = (guest.join(table) for guest in (host, omar, maya))
    for rival in rivals:
        rival.send("sit", seat=1)
    seated = [rival.until(lambda state: state["seats"][1])["you"] for rival in rivals]
    assert sorted(seated, key=str) == [1, None]
    winner, loser = (omar, rivals[1]) if seated[0] else (maya, rivals[0])
    assert loser.next("error")["code"] == "seat_taken"

    winner.ask("PUT", "/app/me", json={"name": "Winner"})
    watching.until(lambda s: s["seats"][1] and s["seats"][1]["name"] == "Winner")
    watching.until(lambda state: state["seats"][1]["present"])
    winner.server.kill()
    watching.until(lambda state: not state["seats"][1]["present"])


def test_an_unreachable_database_refuses_moves_and_clocks_start_afresh(postgres, postgres_url):
    with Server(postgres_url) as server:
        guest = Guest(server)
        socket = guest.join(table := guest.open_table(clock=600))
        socket.send("start")
        before = socket.my_turn()
        move = {"ply": before["ply"], "action": before["view"]["legal"][0]}
        postgres.stop()
        try:
            assert socket.refusal("act", **move) == "unavailable"
            eventually(lambda: HTTP.get(f"{server.url}/healthz").status_code == 503)
            time.sleep(2)
            down_until = time.monotonic()
        finally:
            postgres.start()
        eventually(lambda: HTTP.get(f"{server.url}/healthz").is_success)

        def used_seconds():
            tab = guest.join(table)
            tab.close()
            return 600 - tab.state["ms_left"] / 1000

        eventually(lambda: used_seconds() <= time.monotonic() - down_until + 0.1)
        socket.send("act", **move)
        assert socket.until(lambda state: state["ply"] > before["ply"])["seq"] == before["seq"] + 1
