"""`tarneeb serve` as a host meets it."""

import asyncio
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets.exceptions import ConnectionClosed

from tarneeb.server import address, run
from tarneeb.server.workers.count import default_workers
from tests.playing import HTTP, Guest
from tests.serving import Server, eventually


def complaint(*args, **env):
    command = [sys.executable, "-m", "tarneeb", "serve", *args]
    ran = subprocess.run(command, capture_output=True, text=True, env=os.environ | env, timeout=60)
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (1, "", 1), ran.stderr
    return ran.stderr


def figure(server, name):
    lines = HTTP.get(f"{server.url}/metrics").text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(name))


def test_a_port_in_use_gets_a_plain_message(server, sqlite_url):
    said = complaint("--port", str(server.port), "--database", sqlite_url)
    assert f"port {server.port} is already in use" in said


def test_a_second_server_on_one_sqlite_file_is_refused(sqlite_url):
    with Server(sqlite_url):
        assert "another Tarneeb server" in complaint("--port", "0", "--database", sqlite_url)


@pytest.mark.parametrize(
    ("args", "env", "says"),
    [
        (["--database", "mysql://x"], {}, "sqlite:///PATH"),
        (["--public-url", "example.org"], {}, "--public-url: give an address like"),
        (["--port", "70000"], {}, "--port"),
        ([], {"TARNEEB_WORKERS": "many"}, "TARNEEB_WORKERS"),
    ],
)
def test_a_bad_setting_is_named(args, env, says):
    assert says in complaint(*args, TARNEEB_PORT="0", **env)


def test_a_public_url_is_printed_with_a_qr_code_and_used_for_invitations(sqlite_url):
    with Server(sqlite_url, "--public-url", "https://Cards.example.org/") as server:
        options = HTTP.get(f"{server.url}/app/options").json()
        assert (options["origin"], options["reach"]) == ("https://cards.example.org", "public")
        assert "can join at https://cards.example.org\n" in server.output
        assert "█" in server.output
        guest = Guest(server)
        assert guest.join(guest.open_table(), origin=options["origin"]).state["you"] == 0


def test_invitations_use_the_home_networks_address_and_not_a_virtual_one(monkeypatch):
    def adapters(**ips):
        listed = [
            SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in ips.items()
        ]
        monkeypatch.setattr(address.ifaddr, "get_adapters", lambda: listed)

    monkeypatch.setattr(address, "default_route_address", lambda: None)
    adapters(lo="127.0.0.1", docker0="172.17.0.1", eth0=("fe80::1", 0, 2), wlan0="192.168.1.20")
    assert address.address_of("0.0.0.0", 8041, None) == (
        "http://127.0.0.1:8041",
        "http://192.168.1.20:8041",
        "network",
    )
    assert address.address_of("127.0.0.1", 8041, None)[1:] == (None, "computer")
    adapters(lo="127.0.0.1", eth0="169.254.3.4")
    assert address.address_of("0.0.0.0", 8041, None)[1:] == (None, "computer")

    adapters(**{"Hyper-V Virtual Adapter": "192.168.0.1", "Wi-Fi": "10.0.0.7", "utun3": "10.8.0.2"})
    monkeypatch.setattr(address, "default_route_address", lambda: "10.0.0.7")
    assert address.home_network_address() == "10.0.0.7"
    monkeypatch.setattr(address, "default_route_address", lambda: "10.8.0.2")
    assert address.home_network_address() != "10.8.0.2"


def test_sigterm_closes_the_sockets_and_stops_cleanly(database_url):
    with Server(database_url) as server:
        guest = Guest(server)
        socket = guest.join(guest.open_table())
        socket.settle()
        assert server.stop() == 0
        with pytest.raises(ConnectionClosed, match="1012"):
            socket.read()
        logged = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
        assert [line["event"] for line in logged] == ["started", "stopped"]


def test_health_answers_a_monitor_that_asks_with_head(server):
    assert HTTP.head(f"{server.url}/healthz").status_code == 200


def test_only_the_public_routes_are_in_openapi(server):
    assert set(HTTP.get(f"{server.url}/openapi.json").json()["paths"]) == {
        "/api/v1/players",
        "/api/v1/tables",
        "/api/v1/tables/{table_id}/record",
        "/api/v1/games/{game_id}/record",
        "/api/v1/daily",
        "/api/v1/daily/{date}/{preset}",
        "/api/v1/tournaments",
        "/api/v1/tournaments/{tournament_id}",
        "/api/v1/tournaments/{tournament_id}/entries",
        "/api/v1/tournaments/{tournament_id}/rounds",
        "/healthz",
        "/metrics",
    }


def test_strong_bots_think_in_a_worker_that_is_replaced_and_never_outlives_the_server(sqlite_url):
    with Server(sqlite_url, env={"TARNEEB_WORKERS": "1"}) as server:
        eventually(lambda: figure(server, "tarneeb_bot_workers"), 240)
        guest = Guest(server)
        socket = guest.join(
            guest.open_table(("me", "hard", "expert", "easy"), rules={"target": 61})
        )
        socket.send("start")
        socket.play_until(lambda state: state["sheet"])
        for level in ("hard", "expert"):
            assert figure(server, f'tarneeb_bot_thought_seconds_count{{level="{level}"}}') > 0

        [worker] = psutil.Process(server.process.pid).children()
        worker.kill()
        socket.play_until(lambda state: len(state["sheet"]) > 1)
        assert figure(server, "tarneeb_bot_fallbacks_total") > 0
        eventually(lambda: figure(server, "tarneeb_bot_workers"), 240)

        [worker] = psutil.Process(server.process.pid).children()
        server.kill()
        eventually(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


def test_a_proxy_is_trusted_at_its_ipv4_address_when_the_server_listens_on_both():
    seen = []

    async def note(scope, receive, send):
        seen.append(scope["client"][0])

    behind = ProxyHeadersMiddleware(note, run._both_forms("127.0.0.1, 10.1.0.0/16"))
    for proxy in ("127.0.0.1", "::ffff:127.0.0.1", "::ffff:10.1.2.3", "::ffff:10.2.0.1"):
        scope = {
            "type": "http",
            "client": (proxy, 1),
            "headers": [(b"x-forwarded-for", b"192.0.2.9")],
        }
        asyncio.run(behind(scope, None, None))
    assert seen == ["192.0.2.9"] * 3 + ["::ffff:10.2.0.1"]


@pytest.mark.parametrize(
    ("cores", "limits", "workers"),
    [
        (16, {"cpu.max": "max 100000", "memory.max": "max"}, 4),
        (3, {}, 2),
        (16, {"cpu.max": "300000 100000"}, 2),
        (16, {"unit/memory.max": "900000000"}, 3),
        (16, {"cpu/cpu.cfs_quota_us": "50000", "cpu/cpu.cfs_period_us": "100000"}, 1),
        (16, {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 4),
    ],
)
def test_the_workers_fit_the_cores_and_the_container(cores, limits, workers, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
    for name, text in (limits | {"mine": "0::/unit"}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert default_workers(tmp_path, tmp_path / "mine") == workers
