"""deploy/nginx.conf, run by a real nginx on loopback, with only its names and ports changed."""

import json
import shutil
import ssl
import subprocess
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
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("8041", str(server.port))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    alone = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {scratch}\n{site}}}")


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
                    visit(browser, origin, tls)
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
    with connect(address, ssl=tls, origin=origin, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        socket.send(json.dumps({"type": "start"}))
        *_, dealt = (json.loads(socket.recv(30)) for _ in range(3))
    assert len(dealt["view"]["hand"]) == 13
    disguises = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in range(50))
    assert 429 in {browser.get("/app/codes?text=222222", headers=h).status_code for h in disguises}
