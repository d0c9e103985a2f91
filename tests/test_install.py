"""Installed outside the checkout, with no Node on the path, `tarneeb` serves the whole game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.playing import HTTP, Guest
from tests.serving import Server, cannot_run

ROOT = Path(__file__).parents[1]


@pytest.fixture
def run(tmp_path):
    """Runs a command for which the machine's own Node, if it has one, only fails."""
    if not shutil.which("git") or not (ROOT / ".git").exists() or os.name != "posix":
        cannot_run("this needs a git checkout, and Linux or macOS")
    for name in ("node", "npm", "npx"):
        (tmp_path / name).symlink_to(shutil.which("false"))
    env = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    return lambda *command: subprocess.run(command, cwd=tmp_path, env=env, check=True)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_the_page_and_a_game(source, run, tmp_path, sqlite_url):
    uv, package = find_uv_bin(), f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run("git", "clone", "--quiet", ROOT, "clone")
        run(uv, "build", "--quiet", "--python", sys.executable, "--out-dir", "dist", "clone")
        [package] = tmp_path.glob("dist/*.whl")
    run(uv, "venv", "--quiet", "--python", sys.executable, "env")
    run(uv, "pip", "install", "--quiet", "--python", "env", "-c", ROOT / "constraints.txt", package)

    with Server(sqlite_url, command=[tmp_path / "env/bin/tarneeb"]) as server:
        assets = re.findall(r'"(/assets/[^"]+)"', HTTP.get(server.url).text)
        assert any(asset.endswith(".js") for asset in assets)
        assert all(HTTP.get(server.url + asset).is_success for asset in assets)
        guest = Guest(server)
        socket = guest.join(guest.open_table())
        socket.send("start")
        assert socket.play_until(lambda state: state["sheet"])["sheet"][0]["tricks"] != [0] * 4
    installed = {path.name for path in tmp_path.glob("env/lib/*/site-packages/tarneeb/**/*.npz")}
    assert installed == {path.name for path in ROOT.glob("src/**/*.npz")} != set()
