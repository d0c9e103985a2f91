import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import pytest
from websockets.sync.server import serve

from tarneeb import Record
from tarneeb.arena.entrants import Entrant
from tarneeb.remote import connection
from tarneeb.remote.routes import ServerError, find_invitation
from tarneeb.remote.seat import BotSeat
from tests.commands import TARNEEB, complaint, tarneeb
from tests.playing import Guest
from tests.serving import Server

SHORT = {"preset": "classic", "target": 31}
PROGRAM = shlex.join([*TARNEEB, "bot", "normal"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('join')}/tarneeb.db") as server:
        yield server


@contextmanager
def joined(server, table, *args):
    command = [*TARNEEB, "join", f"{server.url}/t/{table}", *args]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as bot:
        try:
            yield bot
        finally:
            bot.kill()


def test_a_program_plays_a_whole_game_as_a_bot_through_a_restart(server):
    host = Guest(server, "Lina")
    table = host.open_table(["me", "open", "easy", "easy"], rules=SHORT)
    socket = host.join(table)
    with joined(server, table, PROGRAM) as bot:
        sitter = socket.until(lambda state: state["seats"][1])["seats"][1]
        assert (sitter["name"], sitter["bot"]) == ("normal", "program")
        socket.send("start")
        socket.play_until(lambda state: state["ply"] > 20)
        server.kill()
        server.start()
        socket = host.join(table)
        state = socket.play_until(lambda state: state["status"] == "finished")
        socket.send("leave")
        said, errors = bot.communicate(timeout=60)
    assert (bot.returncode, errors) == (0, "")
    assert said.endswith(f"team {'won' if state['result']['winner'] == 1 else 'lost'}.\n")
    record = Record.loads(host.ask("GET", f"/api/v1/tables/{table}/record").text)
    hand = record.game.hands[-1]
    assert len(hand.actions) - len(record.notes[len(record.game.hands) - 1].by_bot) < 20


def test_programs_alone_play_as_many_games_as_asked(server):
    host = Guest(server)
    table = host.open_table(["open", "easy", "open", "easy"], rules=SHORT, pace="instant")
    socket = host.join(table)
    with (
        joined(server, table, "normal", "--games", "2", "--seat", "2", "--name", "آلة") as one,
        joined(server, table, "normal", "--games", "2", "--seat", "0") as other,
    ):
        assert socket.until(lambda state: all(state["seats"]))["seats"][2]["name"] == "آلة"
        socket.send("start")
        assert [bot.communicate(timeout=120)[0].count("team") for bot in (one, other)] == [2, 2]


def test_a_stopped_or_faulty_bot_gives_its_seat_up(server):
    host = Guest(server)
    table = host.open_table(["open", "me", "easy", "easy"])
    socket = host.join(table)
    with joined(server, table, "easy") as bot:
        socket.until(lambda state: state["seats"][0])
        assert "table is full" in complaint(tarneeb("join", f"{server.url}/t/{table}", "easy"))
        bot.send_signal(signal.SIGTERM)
        socket.until(lambda state: state["seats"][0] is None)
    faulty = Path(__file__).parents[1] / "arena/faulty_bot.py"
    with joined(server, table, shlex.join([sys.executable, str(faulty), "illegal"])) as bot:
        socket.until(lambda state: state["seats"][0])
        socket.send("start")
        socket.play_until(lambda state: state["seats"][0]["bot"] == "expert")
        assert "which is illegal" in bot.communicate(timeout=60)[1]


def test_a_bad_link_gets_one_plain_message(server):
    assert "no such table" in complaint(tarneeb("join", f"{server.url}/t/{'0' * 20}", "easy"))
    assert "no table has that code" in complaint(tarneeb("join", f"{server.url}/CDFGHJ", "easy"))
    for link in (server.url, "file:///t/abc", "http://127.0.0.1:x/t/abc"):
        assert "not a table's link" in complaint(tarneeb("join", link, "easy"))


def test_a_link_is_read_as_the_waiting_room_shows_it(server):
    host, bare = Guest(server), server.url.removeprefix("http://")
    table = host.open_table()
    code = host.ask("POST", f"/app/tables/{table}/code").json()["code"]
    for link in (f"{bare}/t/{table}", f"{server.url}/{code}", f" {bare}/{code.lower()}/"):
        assert find_invitation(link) == (server.url, table)
    assert find_invitation("cards.example/t/abc").server == "https://cards.example"


@pytest.mark.parametrize(
    ("last_words", "message", "retries"),
    [(None, "cannot keep a connection", 1), ("<html>", "which is not a message", 0)],
)
def test_a_server_that_accepts_and_dies_is_not_tried_for_ever(
    last_words, message, retries, monkeypatch
):
    monkeypatch.setattr(connection, "_OUTAGE_SECONDS", 0.1)
    monkeypatch.setattr(connection, "_RETRY_SECONDS", 0.01)

    def accept(socket):
        if socket.recv() and last_words:
            socket.send(last_words)

    said = []
    seat = BotSeat(Entrant("easy"), None, None, 300, None, said.append)
    with serve(accept, "127.0.0.1", 0) as dying:
        Thread(target=dying.serve_forever).start()
        invitation = find_invitation(f"127.0.0.1:{dying.socket.getsockname()[1]}/t/abc")
        with pytest.raises(ServerError, match=message):
            connection.stay(invitation, "token", seat)
    assert said == ["The connection is lost. Trying again."] * retries


def test_a_bot_waits_for_the_hand_to_end_only_if_a_seat_will_be_free():
    said, state = [], {"you": None, "status": "playing", "view": {"to_act": 0}, "free": [1]}
    seat = BotSeat(Entrant("easy"), None, None, 300, None, said.append)
    seat.follow(state), seat.follow(state)
    assert (seat.question(state), said) == (None, ["Waiting for this hand to end."])
    for change in ({"view": {"to_act": None}}, {"free": []}):
        assert seat.question(state | change)["type"] == "sit"
