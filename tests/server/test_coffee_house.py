"""Talking, watching and keeping order, with each person on the next node where there are two."""

from contextlib import ExitStack, closing
from itertools import cycle

import pytest
from websockets.exceptions import ConnectionClosed

from tarneeb.server import limits
from tarneeb.store import sittings
from tarneeb.store.database import Database
from tests import commands
from tests.playing import Guest, Socket
from tests.serving import Server, eventually


class House:
    def __init__(self, database, nodes):
        self.database, self._nodes = database, cycle(nodes)

    def guests(self, *names):
        return [Guest(next(self._nodes), name) for name in names]

    def operate(self, *arguments):
        return commands.tarneeb(*arguments, "--database", self.database)


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def house(request, tmp_path_factory):
    shared = request.param == "postgres"
    if shared:
        url = request.getfixturevalue("postgres").new_database()
    else:
        url = f"sqlite:///{tmp_path_factory.mktemp('house') / 'tarneeb.db'}"
    with ExitStack() as stack:
        limited = {"TARNEEB_RATE_LIMITS": "on"}
        yield House(url, [stack.enter_context(Server(url, env=limited)) for _ in range(1 + shared)])


def in_a_hand(host, **terms):
    table = host.open_table(pace="fast")
    socket = host.join(table)
    socket.send("configure", **terms)
    socket.send("start")
    socket.my_turn()
    return table, socket


def finish_the_hand(socket):
    socket.send("configure", pace="instant")
    socket.play_until(lambda state: state["result"])


def lines(socket):
    socket.settle()
    return [said["text"] or said["phrase"] for said in socket.heard if said["type"] == "said"]


def dismissal(socket):
    code = socket.next("error")["code"]
    with pytest.raises(ConnectionClosed):
        socket.read()
    return code


def turned_away(guest, table):
    socket = Socket(guest.server, table)
    socket.send("hello", token=guest.token)
    return dismissal(socket)


def test_chat_stays_text_reaches_everyone_and_is_limited(house):
    lina, omar, maya = house.guests("Lina", "عمر", "Maya")
    table = lina.open_table(["me", "open", "open", "open"])
    host, friend = lina.join(table), omar.join(table)
    friend.send("say", text="\u202e<b>يلا</b>  'go'\x00\n\u2066")
    said = host.next("said")
    assert (said["text"], said["name"], said["by"]) == ("<b>يلا</b> 'go'", "عمر", omar.id)
    assert maya.join(table).next("said") == said | {"old": True}
    assert friend.refusal("say", text="x" * 141) == "too_large"
    assert friend.refusal("say", text="\u200f ") == "malformed"
    assert friend.refusal("say", phrase="i_hold_the_ace") == "malformed"
    assert friend.refusal("say") == "malformed"
    for _ in range(limits.SAYINGS.at_once + 3):
        friend.send("say", phrase="hello")
    assert friend.next("error")["code"] == "rate_limited"

    host.send("configure", public=True)
    assert host.refusal("say", text="hello") == "forbidden"
    assert said["text"] not in lines(maya.join(table))


def test_a_spectators_words_wait_for_the_end_of_the_hand(house):
    lina, omar, maya = house.guests("Lina", "Omar", "Maya")
    table, player = in_a_hand(lina)
    talker, listener = omar.join(table), maya.join(table)
    talker.send("say", text="lead a heart")
    assert listener.next("said")["seat"] is None
    assert lines(player) == lines(lina.join(table)) == []
    finish_the_hand(player)
    assert lines(player) == ["lead a heart"]


def test_a_spectator_queues_and_is_seated_between_hands(house):
    lina, omar = house.guests("Lina", "Omar")
    table, player = in_a_hand(lina, public=True)
    newcomer = omar.join(table)
    newcomer.send("queue", on=True)
    eventually(lambda: newcomer.next("gallery")["place"] == 1)
    eventually(lambda: player.next("gallery")["queue"] == ["Omar"])
    assert newcomer.state["you"] is None
    finish_the_hand(player)
    assert newcomer.until(lambda state: state["you"] is not None)["you"] == 2
    eventually(lambda: newcomer.next("gallery")["watchers"] == 0)


def test_turning_watching_off_sends_spectators_away(house):
    lina, omar = house.guests("Lina", "Omar")
    table, player = in_a_hand(lina)
    spectator = omar.join(table)
    player.send("configure", watching=False)
    assert dismissal(spectator) == turned_away(omar, table) == "no_watching"


def test_a_reload_keeps_a_place_in_line(house):
    lina, omar, maya = house.guests("Lina", "Omar", "Maya")
    table, player = in_a_hand(lina)
    first, second = omar.join(table), maya.join(table)
    for place, socket in enumerate([first, second], 1):
        socket.send("queue", on=True)
        eventually(lambda socket=socket, place=place: socket.next("gallery")["place"] == place)
    eventually(lambda: player.next("gallery")["queue"] == ["Omar", "Maya"])
    first.close()
    eventually(lambda: player.next("gallery")["queue"] == ["Maya"])
    back = omar.join(table)
    eventually(lambda: back.next("gallery")["place"] == 1)


def test_with_watching_off_a_page_waits_outside_and_hears_the_answer_to_its_request(house):
    lina, again = house.guests("Lina", "")
    table, player = in_a_hand(lina, watching=False)
    player.send("say", text="I hold the ace")
    outside = again.join(table, hello={"waits_outside": True})
    outside.send("ask_seat", seat=0)
    eventually(lambda: player.next("asking")["seats"] == [[0, again.id, ""]])
    player.send("refuse_seat", to=again.id)
    eventually(lambda: outside.next("asking")["mine"]["stage"] == "refused")
    assert player.next("asking")["seats"] == []
    player.act()
    assert lines(outside) == []
    states = [message for message in outside.heard if message["type"] == "state"]
    assert {(state["outside"], state["view"], state["game"]) for state in states} == {
        (True, None, None)
    }

    outside.send("ask_seat", seat=0)
    eventually(lambda: player.next("asking")["seats"])
    player.send("give_seat", to=again.id)
    state = outside.until(lambda state: state["you"] == 0)
    assert (state["outside"], state["blind"], state["host"]) == (False, True, True)


def test_the_operator_bars_a_player_and_closes_a_table(house):
    lina, omar = house.guests("Lina", "Omar")
    table = lina.open_table(["me", "open", "open", "open"])
    host, rude = lina.join(table), omar.join(table)
    rude.send("sit", seat=1)
    host.until(lambda state: state["seats"][1])
    listed = house.operate("who", f"{lina.server.url}/t/{table}").stdout
    assert listed == f"0  {lina.id}  Lina\n1  {omar.id}  Omar\n"

    house.operate("bar", omar.id)
    assert dismissal(rude) == turned_away(omar, table) == "barred"
    host.until(lambda state: state["seats"][1] is None)

    code = lina.ask("POST", f"/app/tables/{table}/code").json()["code"]
    house.operate("close", code.lower())
    assert dismissal(host) == turned_away(lina, table) == "closed"
    with (
        closing(Database(house.database, beside_server=True)) as store,
        store.engine.connect() as db,
    ):
        sittings.note_sitting(db, table, [lina.id], 0)  # A fresh one is never forgotten.
    assert lina.ask("GET", "/app/me").json()["tables"] == []
    house.operate("close", table, "--undo")
    eventually(lambda: lina.ask("POST", f"/app/tables/{table}/code").is_success)
    assert lina.ask("GET", "/app/me").json()["tables"][0]["id"] == table
    assert lina.join(table).state["you"] == 0


@pytest.mark.parametrize("command", ["close", "bar"])
def test_an_order_about_nothing_is_refused(server, command):
    url = server.command[server.command.index("--database") + 1]
    result = commands.tarneeb(command, "nobody\x1b[2J", "--database", url)
    assert (result.returncode, "\x1b" in result.stderr) == (1, False)
    assert result.stderr.startswith("tarneeb: no ")


def test_an_order_makes_no_database(tmp_path):
    result = commands.tarneeb("who", "abc", "--database", f"sqlite:///{tmp_path}/typo.db")
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])
