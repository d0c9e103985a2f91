"""Keeps what this version stores and offers: python -m tests.released.make [NAME]"""

import json
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version

from playwright.sync_api import expect, sync_playwright

from tarneeb.coach.puzzles import mined
from tests import commands
from tests.browser.people import button
from tests.browser.seated import sign_in
from tests.chromium import find_chromium
from tests.cups import Cup
from tests.offline.games import a_game, my_turn, over
from tests.pads import Pad, contract
from tests.playing import HTTP, Guest
from tests.released.kept import HERE, surface
from tests.reviewing import ONE_WORKER, await_coach
from tests.serving import Server, eventually


def an_evening(server):
    """A finished game with a hint and a review, a game left in mid-trick, and a score pad."""
    lina, omar = Guest(server, "Lina"), Guest(server, "عمر")
    rules = {"preset": "syrian41", "target": 31}
    table = lina.open_table(("me", "easy", "normal", "normal"), rules=rules)
    with closing(lina.join(table)) as socket:
        socket.seed()
        socket.send("start")
        ply = socket.my_turn()["ply"]
        lina.ask("POST", f"/app/tables/{table}/hint", json={"ply": ply}).raise_for_status()
        state = socket.play_until(lambda state: state["status"] == "finished")
    wanted = {"game": state["game"], "hand": state["sheet"][0]["number"] - 1, "seat": 0}
    HTTP.post(f"{server.url}/app/reviews", json=wanted).raise_for_status()

    paused = lina.open_table(("me", "open", "normal", "normal"))
    with closing(lina.join(paused)) as host, closing(omar.join(paused)) as guest:
        guest.send("sit")
        guest.settle()
        host.send("start")
        while True:
            now = host.until(lambda state: state["view"] and state["view"]["to_act"] in (0, 1))
            if len(now["view"]["plays"]) > 8 and now["view"]["to_act"] == 0:
                break
            guest.until(lambda state, now=now: state["ply"] >= now["ply"])
            (host, guest)[now["view"]["to_act"]].act()
            host.until(lambda state, now=now: state["ply"] > now["ply"])

    pad = Pad(lina)
    pad.send(pad.set_up(preset="classic"), pad.hand(contract(0, 8, 9)), pad.hand(contract(1, 9, 7)))
    facts = {"token": lina.token, "game": state["game"], "table": paused, "pad": pad.id}
    return lina, facts | {"state": {key: now[key] for key in ("seq", "ply", "you", "view")}}


def a_regular(server, lina):
    """A group, a tournament, a daily deal, a puzzle, a recovery code and an offline game."""
    lina.ask("POST", "/app/groups", json={"name": "Friday", "rules": {}}).raise_for_status()
    cup = Cup(server, 4, organiser=lina, duplicate=True)
    cup.begin().raise_for_status()
    cup.play(cup.players)
    daily = eventually(
        lambda: lina.ask("POST", "/api/v1/daily", json={"pace": "instant"}).json().get("table"), 120
    )
    with closing(lina.join(daily)) as socket:
        socket.play_until(over)
    puzzle = next(iter(mined().values()))
    lina.ask(
        "POST", f"/app/puzzles/{puzzle.id}", json={"action": puzzle.right[0]}
    ).raise_for_status()
    record = a_game().until(over).shown["record"]
    sent = HTTP.put(
        f"{server.url}/app/records/{'0' * 24}?at=1",
        content=record,
        headers={"Authorization": f"Bearer {lina.token}"},
    )
    sent.raise_for_status()
    code = lina.ask("POST", "/app/me/code").json()["code"]
    eventually(lambda: lina.ask("GET", "/app/me/data").json()["daily_deals"][0]["outcome"])
    data = lina.ask("GET", "/app/me/data").json()
    kept = {name: data[name] for name in ("groups", "tournaments", "daily_deals", "puzzles")}
    return {"code": code, "cup": cup.id, "standings": cup.state()["standings"], "data": kept}


def offline_storage():
    """What IndexedDB holds: a table in its second hand, and a game that waits to be sent."""
    sitting = a_game("egyptian").until(lambda state: state["sheet"] and my_turn(state))
    table = {"first": sitting.first, "log": sitting.log, "resume": None}
    game = {"record": a_game().until(over).shown["record"], "at": 2}
    return {
        "stored": {"table.local-1": table, f"game.{'1' * 24}": game},
        "hand": sitting.state["view"]["hand"],
    }


def browser_storage(server, guest, facts):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        page = browser.new_page(locale="en", viewport={"width": 390, "height": 844})
        sign_in(page, guest)
        page.goto(f"{server.url}/pad/{facts['pad']}")
        expect(page.locator("tfoot td")).to_have_text(["15", "−9"])
        page.goto(f"{server.url}/t/{facts['table']}")
        button(page, "Menu").click()
        button(page, "Settings").click()
        page.get_by_role("switch", name="Four-colour deck").click()
        page.get_by_role("radio", name="العربية").click()
        return page.evaluate("({ ...localStorage })")


def main(name):
    (folder := HERE / name).mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        url = f"sqlite:///{scratch}/tarneeb.db"
        with Server(url, env=ONE_WORKER) as server:
            guest, facts = an_evening(await_coach(server))
            regular = a_regular(server, guest)
            commands.tarneeb("backup", folder / "tarneeb.db", "--database", url).check_returncode()
            record = HTTP.get(f"{server.url}/api/v1/games/{facts['game']}/record").content
            (folder / "record.json").write_bytes(record)
            replayed = commands.tarneeb("replay", folder / "record.json", "--json").stdout
            files = {
                "facts": facts | {"replay": json.loads(replayed)},
                "browser": browser_storage(server, guest, facts),
                "regular": regular,
                "offline": offline_storage(),
                "surface": surface(server),
            }
    for file, content in files.items():
        text = json.dumps(content, ensure_ascii=False, indent=0 if file == "surface" else None)
        (folder / f"{file}.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else version("tarneeb"))
