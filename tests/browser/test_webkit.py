"""The game in WebKit. A second socket reads the seat's view; every move is a tap."""

from pathlib import Path

import pytest

from tarneeb.records.views import read_view
from tests.playing import NORMAL, Guest
from tests.serving import Server, eventually
from tests.webkit import WebKit

TABLE_FAULTS = Path(__file__).with_name("table_layout.js").read_text(encoding="utf-8")


def answer(browser, state, action):
    now = f'.game[data-ply="{state["ply"]}"][data-stage="still"] [data-settling="false"]'
    if action == "pass":
        browser.tap(f"{now} .pad-pass")
    elif state["view"]["phase"] == "play":
        browser.tap(f'{now} [data-card="{action}"][data-offer="playable"]')
    else:
        key = int(action) - 6 if action.isdigit() else "SHCD".index(action) + 1
        browser.tap(f"{now} .pad-key:nth-of-type({key})")
        browser.tap(f"{now} .pad-confirm")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.
def test_a_whole_game_in_arabic_which_is_then_in_my_games(server):
    guest = Guest(server, "نور")
    table = guest.open_table(rules={"preset": "classic", "target": 31})
    socket = guest.join(table)
    socket.send("start")

    def over(state):
        return state["status"] == "finished"

    with WebKit(server) as browser:
        browser.remember("me", {"id": guest.id, "token": guest.token, "name": "نور"})
        browser.remember("language", "ar")
        browser.remember("settings", {"autoPlay": False})
        browser.open(f"/t/{table}")
        while not over(state := socket.until(lambda s: over(s) or (s["view"] or {}).get("legal"))):
            view = read_view(state["view"])
            # Failing at 13 is the quickest way through a game.
            answer(browser, state, "13" if "13" in view.legal else NORMAL.choose(view))
            socket.until(lambda later, ply=state["ply"]: later["ply"] > ply)
        socket.close()

        totals = [str(total).replace("-", "\N{MINUS SIGN}") for total in state["result"]["totals"]]
        browser.texts(f'.game[data-ply="{state["ply"]}"] .deal-check[data-verdict="verified"]')
        assert browser.texts(".bar-team b") == totals
        assert browser.run(TABLE_FAULTS) == []
        assert browser.faults == []

        browser.open("/games")
        assert browser.texts(".past-score b") == totals
        assert browser.faults == []


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_the_download_plays_with_the_server_stopped(sqlite_url):
    with Server(sqlite_url) as server, WebKit(server) as browser:
        browser.remember("setup", {"game": "400", "opponents": "hard"})
        browser.open("/offline")
        browser.tap(".panel .brass")
        eventually(lambda: "Ready to play offline" in browser.texts(".panel h2"), 120)
        server.stop()
        browser.open("/")
        browser.tap(".play-now")
        now = '.game[data-stage="still"] [data-settling="false"]'
        browser.tap(f"{now} .pad-key:nth-of-type(12)")
        browser.tap(f"{now} .pad-confirm")
        browser.tap(f'{now} [data-offer="playable"]')
        eventually(lambda: len(browser.texts(".hand-card")) == 12)
        assert browser.faults == []
