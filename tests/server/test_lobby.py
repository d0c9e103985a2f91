"""The list of public tables and quick match's routes, on SQLite and across two nodes."""

from contextlib import ExitStack

import pytest

from tests import commands
from tests.playing import HTTP, Guest
from tests.serving import Server, eventually


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def nodes(request):
    if request.param == "sqlite":
        yield [request.getfixturevalue("server")] * 2
        return
    url = request.getfixturevalue("postgres").new_database()
    with ExitStack() as stack:
        yield [stack.enter_context(Server(url)) for _ in range(2)]


def listed(node):
    return {table["id"]: table for table in HTTP.get(f"{node.url}/app/lobby").json()["tables"]}


def shows(node, table, **fields):
    return eventually(lambda: fields.items() <= listed(node).get(table, {}).items())


def enter(guest, **entry):
    return guest.ask("POST", "/app/match", json=entry)


def test_only_public_tables_are_listed_and_a_newcomer_takes_a_bots_seat(nodes):
    here, there = nodes
    lina, omar = Guest(here, "Lina"), Guest(there, "Omar")
    private = lina.open_table(["me", "open", "open", "open"])
    at_private = lina.join(private)
    rules = {"preset": "classic", "target": 61, "kaboot": False}
    table = lina.ask("POST", "/app/lobby", json={"rules": rules}).json()["id"]
    host = lina.join(table)
    assert (host.state["public"], host.state["clock"]) == (True, 30)
    seats = [{"name": "Lina", "bot": None, "rating": None}, None, None, None]
    shows(there, table, preset="classic", target=61, house_rules=True, seats=seats, free=3)
    assert private not in listed(here) | listed(there)

    for seat in (1, 2, 3):
        host.send("add_bot", seat=seat, level="easy")
    host.send("start")
    host.my_turn()
    newcomer = omar.join(table)
    newcomer.send("queue", on=True)
    shows(there, table, status="playing", free=2)
    host.send("configure", pace="instant")
    host.play_until(lambda state: state["result"])
    assert newcomer.until(lambda state: state["you"] is not None)["you"] == 2

    # Omar's seat is only minded, and a table that everyone has left is no place to go.
    newcomer.close()
    host.until(lambda state: not state["seats"][2]["present"])
    shows(here, table, free=2)
    host.close()
    at_private.send("configure", public=True)
    eventually(lambda: listed(there).keys() & {table, private} == {private})
    at_private.send("configure", public=False)
    eventually(lambda: private not in listed(there))


def test_four_are_led_to_one_table_which_starts_by_itself(nodes):
    guests = [Guest(node) for node in nodes * 2]
    tickets = [enter(guest, preset="400").json()["ticket"] for guest in guests]

    def tables():
        asked = zip(guests, tickets, strict=True)
        return {g.ask("POST", f"/app/match/{t}", json={}).json().get("table") for g, t in asked}

    eventually(lambda: None not in tables())
    (table,) = tables()
    sockets = [guest.join(table) for guest in guests]
    for socket in sockets:
        socket.seed()
    states = [socket.until(lambda state: state["status"] == "playing") for socket in sockets]
    assert sorted(state["you"] for state in states) == [0, 1, 2, 3]
    assert (states[0]["rules"]["preset"], states[0]["clock"]) == ("400", 30)

    # Entering again leads back to the seat that is waiting, until it has been given up.
    tickets[0] = enter(guests[0]).json()["ticket"]
    assert tables() == {table}
    sockets[0].send("leave")
    sockets[0].until(lambda state: state["you"] is None)
    tickets[0] = enter(guests[0]).json()["ticket"]
    assert tables() == {table, None}
    assert guests[0].ask("POST", f"/app/match/{tickets[0]}/cancel").json() == {"table": None}


def test_bad_entries_and_barred_players_are_refused(nodes):
    lina, omar = (Guest(node) for node in nodes)
    assert enter(lina, preset="bridge").json()["code"] == "bad_rules"
    assert enter(lina, pair="<b>").json()["code"] == "malformed"
    assert enter(lina, pair="pair-" + "0" * 16).json()["code"] == "not_found"
    assert lina.ask("POST", "/app/lobby", json={"rules": 7}).json()["code"] == "bad_rules"
    mine = f"/app/match/{enter(lina, with_friend=True).json()['ticket']}"
    assert omar.ask("POST", mine, json={}).json() == {"status": "ended"}

    command = lina.server.command
    commands.tarneeb("bar", lina.id, "--database", command[command.index("--database") + 1])
    eventually(lambda: lina.ask("POST", mine, json={}).json().get("code") == "barred")
    assert enter(lina).json()["code"] == "barred"
    assert lina.ask("POST", "/app/lobby", json={"rules": {}}).json()["code"] == "barred"
