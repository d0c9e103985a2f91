"""deploy/nginx.conf, run by a real nginx on loopback, with only its names and ports changed."""

import json
import resource
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.postgres import free_port
from tests.serving import Server, cannot_run

RECIPE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
CERTIFICATE = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=t"


def configure(folder, port, server):
    make = ["openssl", *CERTIFICATE.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(make, cwd=folder, check=True, capture_output=True)
    site = RECIPE.read_text().replace("/etc/letsencrypt/live/tarneeb.example.org", str(folder))
    site = site.replace("listen 80", f"listen unix:{folder}/http")
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("8041", str(server.port))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    alone = "daemon off; master_process off; pid nginx.pid; error_log errors;"
    debians = "events {\n\tworker_connections 768;\n}"
    (folder / "nginx.conf").write_text(f"{alone}\n{debians}\nhttp {{ {scratch}\n{site}}}")
    subprocess.run(
        ["sed", "-i", "-f", RECIPE.with_name("nginx-limits.sed"), folder / "nginx.conf"], check=True
    )


def test_a_game_starts_over_https_behind_the_documented_proxy(sqlite_url, tmp_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx or not shutil.which("openssl"):
        cannot_run("nginx or openssl is not installed")
    origin = f"https://127.0.0.1:{(port := free_port())}"
    trusting = {"TARNEEB_TRUSTED_PROXY": "127.0.0.1", "TARNEEB_RATE_LIMITS": "on"}
    with Server(sqlite_url, "--public-url", origin, env=trusting) as server:
        configure(tmp_path, port, server)
        tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        patient = httpx.HTTPTransport(verify=tls, retries=7)
        with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
            try:
                with httpx.Client(base_url=origin, transport=patient, timeout=30) as browser:
                    table = visit(browser, origin, tls)
                    hold_many(port, tls)
                    server.stop()
                    assert browser.get(f"/t/{table}").status_code == 502
                with httpx.Client(transport=httpx.HTTPTransport(uds=f"{tmp_path}/http")) as plain:
                    moved = plain.get(f"http://tarneeb.example.org/t/{table}").headers["location"]
                assert moved == f"https://tarneeb.example.org/t/{table}"
                assert table not in (tmp_path / "errors").read_text()
            finally:
                proxy.terminate()


def visit(browser, origin, tls):
    made = browser.post("/api/v1/players", json={"name": "Lina"})
    assert "Secure" in made.headers["set-cookie"]
    assert browser.get("/metrics").status_code == 404
    token = made.json()["token"]
    browser.headers["Authorization"] = f"Bearer {token}"
    table = browser.post("/api/v1/tables", json={"seats": ["me", *["easy"] * 3]}).json()["id"]
    address = f"{origin.replace('https', 'wss')}/api/v1/tables/{table}/socket"
    with connect(address, ssl=tls, origin=origin, proxy=None) as page:
        page.send(json.dumps({"type": "hello", "token": token}))
        page.send(json.dumps({"type": "start"}))
        *_, dealt = (json.loads(page.recv(30)) for _ in range(3))
    assert len(dealt["view"]["hand"]) == 13
    disguises = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in range(50))
    assert 429 in {browser.get("/app/codes?text=222222", headers=h).status_code for h in disguises}
    return table


def hold_many(port, tls):
    """Half-sent requests, each of which takes one of nginx's connections, as half a socket does."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4096)), hard))
    with ExitStack() as stack:
        held = []
        for _ in range(800):
            line = socket.create_connection(("127.0.0.1", port), timeout=30)
            held.append(stack.enter_context(tls.wrap_socket(line, server_hostname="127.0.0.1")))
            held[-1].sendall(b"GET /metrics HTTP/1.0\r\n")
        for line in held:
            line.sendall(b"\r\n")
            assert b" 404 " in line.recv(20)
