"""Whole games over the public routes and socket."""

import pytest

from tarneeb import Record
from tarneeb.records.fair import digest
from tarneeb.rules.games import PRESETS
from tests.playing import HTTP, Guest
from tests.serving import Server, eventually


def finished(state):
    return state["status"] == "finished"


def four_at_a_table(server, **table):
    guests = [Guest(server, name) for name in ("Lina", "عمر", "Maya", "Sami")]
    table_id = guests[0].open_table(("me", "open", "open", "open"), **table)
    sockets = [guest.join(table_id) for guest in guests]
    for seat, socket in enumerate(sockets):
        socket.send("sit", seat=seat)
        socket.settle()
    return table_id, guests, sockets


def play_out_the_deal(sockets):
    while (seat := sockets[0].state["view"]["to_act"]) is not None:
        ply = sockets[seat].act()["ply"]
        sockets[0].until(lambda state, ply=ply: state["ply"] >= ply)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_against_bots_ends_and_its_record_replays_to_the_same_result(server, preset):
    guest = Guest(server, "Lina")
    table = guest.open_table(rules={"preset": preset, "target": 31})
    socket = guest.join(table)
    socket.send("start")
    state = socket.play_until(finished)

    text = HTTP.get(f"{server.url}/api/v1/tables/{table}/record").text
    record = Record.loads(text)
    assert list(record.game.scores) == state["result"]["totals"] == state["sheet"][-1]["totals"]
    assert record.game.winner == state["result"]["winner"] is not None
    assert record.players == ("Lina", "normal bot", "normal bot", "normal bot")
    assert state["ply"] == sum(len(hand.actions) for hand in record.game.hands)
    assert HTTP.get(f"{server.url}/api/v1/games/{state['game']}/record").text == text
    assert table not in text


def test_a_rematch_is_a_new_game_and_the_old_one_keeps_its_record(server):
    guest = Guest(server)
    socket = guest.join(table := guest.open_table(rules={"target": 31}))
    socket.send("start")
    first = socket.play_until(finished)
    old = guest.ask("GET", f"/api/v1/tables/{table}/record").text
    socket.send("rematch")
    second = socket.until(lambda state: state["status"] == "playing")

    assert second["game"] != first["game"]
    assert (second["view"]["scores"], second["sheet"], second["result"]) == ([0, 0], [], None)
    assert second["ply"] == first["ply"]
    assert second["next_deal"]["number"] == first["next_deal"]["number"] + 1
    assert guest.ask("GET", f"/api/v1/games/{first['game']}/record").text == old


def test_a_deal_uses_the_seeds_and_keeps_the_commitment_made_before_it(server):
    table, guests, sockets = four_at_a_table(server, pace="fast")
    seeds = [socket.seed() for socket in sockets[:3]]
    promised = sockets[0].until(lambda state: all(state["next_deal"]["seeds"][:3]))["next_deal"]
    assert promised["seeds"] == [*map(digest, seeds), None]
    assert sockets[1].refusal("seed", deal=1, seed="a" * 64) == "stale"
    sockets[0].send("start")
    held = [socket.until(lambda state: state["view"])["view"]["hand"] for socket in sockets]
    assert guests[0].ask("GET", f"/api/v1/tables/{table}/record").json()["hands"] == []
    play_out_the_deal(sockets)

    record = Record.loads(guests[0].ask("GET", f"/api/v1/tables/{table}/record").text)
    proof, dealer = record.notes[0].proof, record.game.hand.deal.dealer
    assert (proof.commitment, proof.seeds) == (promised["commitment"], (*seeds, "-"))
    assert digest(f"tarneeb-deal-1|commit|{proof.label}|1|{proof.secret}") == proof.commitment
    assert set(held[(dealer + 1) % 4]) == set(proof.deck()[:13])
    assert set(held[dealer]) == set(proof.deck()[39:])
    early = [m for m in sockets[0].heard if m["type"] == "state" and not m["result"]]
    assert proof.secret not in str(early)
    assert seeds[1] not in str(early)


def test_the_next_deal_waits_until_everyone_present_is_ready(server):
    _, _, sockets = four_at_a_table(server, pace="fast")
    sockets[0].send("start")
    sockets[0].until(lambda state: state["view"])
    play_out_the_deal(sockets)
    assert 0 < sockets[0].state["ms_left"] <= 8000
    for socket in sockets:
        socket.send("ready", deal=2)
    assert sockets[0].until(lambda state: state["board"]["deal"] == 2)["view"]["phase"] == "bid"
    assert sockets[0].refusal("ready", deal=2) == "stale"


def test_a_second_tab_and_a_restart_land_in_the_same_seat_at_the_same_turn(database_url):
    with Server(database_url) as server:
        guest = Guest(server, "Lina")
        socket = guest.join(table := guest.open_table(("easy", "normal", "me", "easy")))
        socket.send("start")
        socket.play_until(lambda state: state["sheet"] and len(state["view"]["plays"]) > 9)
        before = socket.my_turn()
        assert guest.join(table).state == before
        server.kill()
        server.start()
        socket = guest.join(table)
        assert socket.state == before
        assert socket.act()["seq"] == before["seq"] + 1


def test_a_seat_belongs_to_a_token_and_not_to_a_name(server):
    lina = Guest(server, "Lina")
    table = lina.open_table()
    namesake = Guest(server, "Lina").join(table)
    assert namesake.state["you"] is None
    assert namesake.refusal("sit", seat=0) == "seat_taken"
    assert namesake.refusal("start") == "forbidden"


def test_a_change_of_presence_or_name_resends_the_state_under_the_same_seq(server):
    _, guests, sockets = four_at_a_table(server)
    seq = sockets[0].settle()["seq"]
    sockets[1].close()
    assert sockets[0].until(lambda state: not state["seats"][1]["present"])["seq"] == seq
    guests[2].ask("PUT", "/app/me", json={"name": "<b>مايا</b>"}).raise_for_status()
    assert sockets[0].until(lambda s: s["seats"][2]["name"] == "<b>مايا</b>")["seq"] == seq


def test_a_friend_who_gives_a_name_while_watching_sits_under_it(server):
    host, friend = Guest(server), Guest(server)
    socket = friend.join(host.open_table(("me", "open", "open", "open")))
    friend.ask("PUT", "/app/me", json={"name": "Maya"}).raise_for_status()
    socket.send("sit")
    socket.until(lambda state: state["you"] == 2 and state["seats"][2]["name"] == "Maya")


def test_when_the_clock_runs_out_a_bot_minds_the_seat_until_it_is_taken_back(server):
    table, guests, sockets = four_at_a_table(server, clock=1, rules={"preset": "syrian41"})
    sockets[0].send("start")
    late = sockets[0].until(lambda state: state["view"])["view"]["to_act"]
    assert sockets[late].until(lambda state: state["ply"] == 1)["seats"][late]["minded"]
    sockets[late].send("take_back")
    sockets[late].until(lambda state: not state["seats"][late]["minded"])
    sockets[0].until(lambda state: state["result"])
    record = guests[0].ask("GET", f"/api/v1/tables/{table}/record").json()
    assert 0 in record["hands"][0]["by_bot"]


def test_a_table_with_nobody_at_it_pauses_and_leaves_memory(sqlite_url):
    with Server(sqlite_url) as server:
        guest = Guest(server)
        socket = guest.join(table := guest.open_table(clock=2))
        socket.send("start")
        before = socket.my_turn()
        socket.close()
        eventually(lambda: "tarneeb_tables 0.0" in HTTP.get(f"{server.url}/metrics").text)
        after = guest.join(table).state
        assert (after["seq"], after["view"]) == (before["seq"], before["view"])
        assert after["ms_left"] > 0


def test_an_unfinished_game_is_offered_for_resuming(server):
    guest = Guest(server)
    socket = guest.join(table := guest.open_table())
    socket.send("start")
    socket.my_turn()
    [offered] = guest.ask("GET", "/app/me").json()["tables"]
    assert (offered["id"], offered["status"], offered["you"]) == (table, "playing", 0)
    socket.send("leave")
    socket.until(lambda state: state["you"] is None)
    assert guest.ask("GET", "/app/me").json()["tables"] == []
