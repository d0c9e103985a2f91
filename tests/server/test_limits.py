import asyncio
import secrets
import socket as sockets
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tarneeb.server import limits
from tarneeb.server.live import table as live
from tarneeb.store.database import Database
from tarneeb.tables.opening import open_table
from tarneeb.tables.refusals import RefusedError
from tests.nodes import node_on
from tests.playing import HTTP, Guest, Socket
from tests.serving import Server, eventually

ON = {"TARNEEB_RATE_LIMITS": "on"}


@pytest.fixture
def strict(sqlite_url):
    with Server(sqlite_url, env=ON) as server:
        yield server


def allowed(ask, most):
    """How many times `ask` is let through before it is rate limited."""
    for count in range(most):
        if (reply := ask(count)).status_code == 429:
            assert reply.json()["code"] == "rate_limited"
            return count
    return most


def guess(server, sender):
    return HTTP.get(f"{server.url}/app/codes?text=222222", headers={"X-Forwarded-For": sender})


def test_a_cafe_fits_behind_one_address_and_a_flood_does_not(strict):
    guest = Guest(strict)
    assert 199 <= allowed(lambda _: HTTP.post(f"{strict.url}/api/v1/players", json={}), 300) < 250
    assert 100 <= allowed(lambda _: guest.ask("POST", "/api/v1/tables", json={}), 300) < 150
    unknown = f"{strict.url}/app/games/0/replay"
    assert 1000 <= allowed(lambda _: HTTP.get(unknown), 2000) < 2000
    assert "readings" in eventually(lambda: guest.ask("GET", "/app/me").json().get("message"))


def test_moves_at_instant_pace_are_slowed_beyond_an_allowance(sqlite_url, monkeypatch):
    monkeypatch.setattr(live, "INSTANT_MOVES", limits.Rate("moves", 3, 1))
    waits = []

    async def sleep(seconds):
        waits.append(round(seconds / 60))

    async def play(database, pace):
        tables = node_on(database, rate_limits=True).tables
        opened = open_table("lina", {}, ["me", *["easy"] * 3], pace, None, secrets.token_hex)
        async with tables.use(await tables.open(opened)) as table:
            table.presence.clients.append(SimpleNamespace(address="192.0.2.1"))
            for _ in range(5):
                await table.commit(lambda _: [])

    monkeypatch.setattr(live, "asyncio", SimpleNamespace(Lock=asyncio.Lock, sleep=sleep))
    with closing(Database(sqlite_url)) as database:
        for pace in ("fast", "instant"):
            asyncio.run(play(database, pace))
    assert waits == [1, 2]


def test_guesses_at_codes_are_limited_whatever_address_a_client_claims(strict):
    guest = Guest(strict)
    code = guest.ask("POST", f"/app/tables/{guest.open_table()}/code").json()["code"]
    assert allowed(lambda _: HTTP.get(f"{strict.url}/app/codes?text={code}"), 60) == 60
    assert 30 <= allowed(lambda n: guess(strict, f"192.0.2.{n}"), 60) < 45


def test_a_trusted_proxy_is_believed_about_the_address_that_it_saw(sqlite_url):
    with Server(sqlite_url, env=ON | {"TARNEEB_TRUSTED_PROXY": "127.0.0.1"}) as server:
        assert allowed(lambda n: guess(server, f"192.0.2.{n}"), 60) == 60
        assert allowed(lambda n: guess(server, f"192.0.2.{n}, 198.51.100.7"), 60) < 45


def test_a_flood_of_messages_is_limited_but_a_fast_game_is_not(strict):
    guest = Guest(strict)
    socket = guest.join(guest.open_table())
    socket.send("start")
    socket.play_until(lambda state: len(state["sheet"]) > 5 or state["status"] == "finished")
    socket.settle()
    for _ in range(200):
        socket.send("ping")
    assert socket.next("error")["code"] == "rate_limited"


def test_a_player_has_ten_sockets_at_most(strict):
    guest = Guest(strict)
    table = guest.open_table()
    tabs = [guest.join(table) for _ in range(10)]
    assert Socket(strict, table).refusal("hello", token=guest.token) == "too_many_sockets"
    tabs[0].close()
    eventually(lambda: "tarneeb_sockets 9.0" in HTTP.get(f"{strict.url}/metrics").text)
    assert guest.join(table).state["you"] == 0


def test_long_messages_and_bodies_are_refused(server):
    guest = Guest(server)
    reply = guest.ask("POST", "/api/v1/tables", json={"padding": "x" * 20_000})
    assert (reply.status_code, reply.json()["code"]) == (413, "too_large")
    socket = guest.join(guest.open_table())
    assert socket.refusal("ping", padding="x" * 5000) == "too_large"
    socket.send("ping", padding="x" * 100_000)
    with pytest.raises(ConnectionClosed, match="1009"):
        socket.read()


def test_nesting_is_counted_outside_strings_only():
    limits.check_nesting(b'{"a": "\\"' + b"[" * 50 + b'", "b": [[[[[[[]]]]]]]}')
    with pytest.raises(RefusedError, match="nested"):
        limits.check_nesting(b'{"b": [[[[[[[[]]]]]]]]}')


def test_an_ipv6_household_is_one_address():
    one, two, other = (
        limits.address_of({"client": (host, 1)})
        for host in ("2001:db8::1", "2001:db8::2:2", "2001:db8:0:1::1")
    )
    assert one == two != other
    assert limits.address_of({"client": ("::ffff:192.0.2.1", 1)}) == "192.0.2.1"


def test_a_slow_reader_is_dropped_and_its_table_plays_on(server):
    guest = Guest(server)
    player = guest.join(table := guest.open_table())
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    Guest(server).join(table, sock=narrow, max_queue=1)
    player.send("start")
    for _ in range(60):
        player.play_until(lambda state: state["status"] == "finished")
        if "tarneeb_slow_readers_total 1.0" in HTTP.get(f"{server.url}/metrics").text:
            break
        player.send("rematch")
        player.until(lambda state: state["status"] == "playing")
    else:
        pytest.fail("the slow reader was never dropped")
    narrow.close()


def test_a_socket_is_refused_to_another_sites_page(server):
    guest = Guest(server)
    table = guest.open_table()
    assert guest.join(table, origin=server.url).state["you"] == 0
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            guest.join(table, origin=origin)


def test_a_program_need_not_declare_json_but_another_sites_form_is_refused(server):
    def post(**headers):
        return HTTP.post(f"{server.url}/api/v1/players", content="{}", headers=headers).status_code

    assert (post(), post(origin="https://elsewhere.example")) == (200, 400)


def test_pages_carry_a_strict_content_security_policy(server):
    policy = HTTP.get(server.url).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert f"connect-src 'self' ws://127.0.0.1:{server.port} wss:" in policy
    odd = HTTP.get(server.url, headers={"host": "a; script-src *"}).headers
    assert "connect-src 'self';" in odd["content-security-policy"]


def test_tokens_are_neither_stored_nor_logged_and_names_stay_out_of_the_log(sqlite_url):
    with Server(sqlite_url, env={"TARNEEB_LOG_LEVEL": "debug"}) as server:
        guest = Guest(server, "Scheherazade")
        socket = guest.join(table := guest.open_table())
        socket.send("start")
        socket.act()
        key = guest.ask("POST", "/app/me/transfer").json()["key"]
        with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as db:
            stored = "\n".join(db.iterdump())
        assert guest.token not in stored
        assert key not in stored
        assert stored.count("Scheherazade") == 1
        assert not [word for word in (guest.token, table, "Scheherazade") if word in server.output]


def test_a_socket_that_falls_silent_is_dropped_and_shown_as_absent(server):
    lina, omar = Guest(server), Guest(server)
    host = lina.join(table := lina.open_table(("me", "open", "easy", "easy")))
    # It reads one message ahead at most, so it never gets to the server's ping.
    silent = omar.join(table, max_queue=1, ping_interval=None)
    silent.send("sit")
    for _ in range(5):
        time.sleep(0.05)
        silent.send("ping")
    host.until(lambda state: state["seats"][1])
    while host.state["seats"][1]["present"]:
        host.read(seconds=60)
