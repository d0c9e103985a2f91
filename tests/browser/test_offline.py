"""Play with no signal. Each test has a server of its own, which it stops."""

import json
import re

import pytest
from playwright.sync_api import expect

from tarneeb import Record, bot
from tarneeb.coach.lessons import lessons
from tarneeb.coach.puzzles import mined
from tarneeb.features.reviews.replays import moments
from tests.browser.axe import assert_accessible
from tests.browser.builds import BUILD, client_in, upgrade, with_worker
from tests.browser.learning import take
from tests.browser.people import button, hand
from tests.browser.saved_games import playing_itself, stored
from tests.browser.seated import answer
from tests.browser.test_page_layout import assert_fits
from tests.offline.games import a_game, my_turn, over
from tests.playing import HTTP
from tests.serving import Server, eventually

MOST_BYTES = 9_000_000
READY = "Ready to play offline"
NO_ROOM = """() => {
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


@pytest.fixture
def client(tmp_path):
    return client_in(tmp_path)


@pytest.fixture
def server(sqlite_url, client, new_page):
    new_page.expect_errors("net::ERR_")
    with Server(sqlite_url, env={"TARNEEB_CLIENT_DIR": str(client)}) as running:
        yield running


def heading(page, name):
    return page.get_by_role("heading", name=name)


def downloaded(new_page, server):
    page = with_worker(new_page, server)
    page.goto(server.url + "/offline")
    button(page, re.compile("^Download")).click()
    expect(heading(page, READY)).to_be_visible()
    return page


def seat_at(page, server, sitting, table="local-1"):
    stored(page, f"table.{table}", {"first": sitting.first, "log": sitting.log, "resume": None})
    page.goto(f"{server.url}/t/{table}")


def as_me(page, server, path):
    token = json.loads(page.evaluate("localStorage['tarneeb.v1.me']"))["token"]
    return HTTP.get(server.url + path, headers={"Authorization": f"Bearer {token}"})


def test_it_is_downloaded_when_asked_then_played_through_reloads_and_removed(server, new_page):
    page, sent = with_worker(new_page, server), []
    page.context.on("request", lambda request: sent.append(request.url))
    button(page, "Settings").click()
    page.get_by_role("link", name="Play offline").click()
    offer = button(page, re.compile(r"Download \(\d\.\d MB\)"))
    expect(offer).to_be_visible()
    assert not [url for url in sent if re.search("wasm|zip|npz", url)]
    files = HTTP.get(server.url + "/offline.json").json()["files"]
    heads = [
        HTTP.head(server.url + f["address"], headers={"accept-encoding": "gzip, br"}) for f in files
    ]
    size = sum(int(head.headers["content-length"]) for head in heads)
    assert size <= float(re.search(r"[\d.]+", offer.inner_text())[0]) * 1e6 <= MOST_BYTES
    assert_accessible(page)
    offer.click()
    expect(heading(page, READY)).to_be_visible()

    server.stop()
    page.goto(server.url)
    page.get_by_role("radio", name=re.compile("^400")).check()
    button(page, "Options").click()
    expect(page.get_by_role("radio", name="Expert")).to_have_count(0)
    page.keyboard.press("Escape")
    page.locator(".play-now").click()
    cards, table = hand(page), page.url
    assert "/t/local-" in table
    page.locator(".hint-button").click()
    expect(page.locator(".hint-line")).to_contain_text("the hard bot")

    other = page.context.new_page()
    page.close()
    other.goto(server.url + "/today")
    expect(heading(other, "Can’t reach the server")).to_be_visible()
    other.get_by_role("link", name="Play offline").click()
    other.get_by_role("link", name="Resume").click()
    assert (hand(other), other.url) == (cards, table)

    other.goto(server.url + "/offline")
    button(other, "Remove the download").click()
    button(other, "Remove").click()
    expect(other.get_by_text("The download needs a connection.")).to_be_visible()
    server.start()
    other.goto(table)
    expect(other.get_by_text("Your game is saved, but it needs the download")).to_be_visible()


def test_two_tabs_share_a_game_which_joins_my_games_once_the_server_is_back(server, new_page):
    new_page.expect_errors("503.*/app/reviews")  # This server has no coach.
    page = downloaded(new_page, server)
    server.stop()
    sitting = a_game().until(over)
    result = sitting.state["result"]
    while not (my_turn(sitting.state) and len(sitting.state["view"]["hand"]) == 1):
        sitting.log.pop()
        sitting.state = sitting.at_table("show", name="")["answer"]["state"]
    page.evaluate("""localStorage["tarneeb.v1.settings"] = '{"autoPlay": false}'""")
    seat_at(page, server, sitting)
    second = page.context.new_page()
    second.goto(page.url)
    [last] = sitting.state["view"]["hand"]
    expect(second.locator(".hand-card")).to_have_count(1)
    answer(page, last)
    for tab in (page, second):
        expect(tab.locator(".verdict h1")).to_have_text(
            f"{['We', 'They'][result['winner']]} won the game"
        )
    button(page, "Review").click()
    expect(page.get_by_text("Reviews need the server.")).to_be_visible()

    button(second, "Rematch").click()
    assert hand(page) == hand(second)
    button(page, "Menu").click()
    button(page, "Leave the game").click()
    page.get_by_role("dialog").get_by_role("button", name="Leave the game").click()
    expect(second.get_by_text("This game is not in this browser.")).to_be_visible()
    assert stored(second) == [f"game.{sitting.state['game']}"]

    server.start()
    for tab in (page, second):
        tab.goto(server.url + "/games")
    expect(page.get_by_text("Played offline")).to_have_count(1)
    assert stored(page) == []
    page.get_by_text("Played offline").click()
    expect(page).to_have_url(re.compile(f"/review/{sitting.state['game']}"))
    expect(page.locator("[data-card]").first).to_be_visible()


def test_the_browsers_hard_makes_the_same_moves_as_the_native_one(server, new_page):
    page, hard, turns = downloaded(new_page, server), bot("hard"), 0
    server.stop()

    def finished():
        return [key for key in stored(page) if key.startswith("game.")]

    for count, preset in enumerate(["classic", "egyptian", "syrian41", "400"], 1):
        stored(page, f"table.local-{preset}", playing_itself(preset, deals=2))
        page.goto(f"{server.url}/t/local-{preset}")
        eventually(lambda due=count: page.wait_for_timeout(300) or len(finished()) == due, 200)
    for key in finished():
        for played in Record.loads(stored(page, key)["record"]).game.hands:
            moves = tuple(hard.choose(now.view(now.to_act)) for now in moments(played))
            assert moves == played.actions
            turns += len(moves)
    assert turns > 200


def test_rules_a_lesson_and_a_puzzle_work_and_the_answer_counts_later(server, new_page):
    page = downloaded(new_page, server)
    server.stop()
    page.goto(server.url + "/rules/egyptian")
    expect(page.locator(".rules-page")).to_be_visible()
    page.goto(server.url + "/learn/counting")
    for step in lessons()["counting"].positions[0].steps:
        take(page, step)

    page.goto(server.url + "/puzzles")
    button(page, "Leads").click()
    expect(page).to_have_url(re.compile("/puzzles/"))
    answer(page, mined()[re.search(r"puzzles/(\w+)", page.url)[1]].right[0])
    button(page, "Play it out").click()
    expect(page).to_have_url(re.compile("/t/local-"))
    expect(page.locator(".hand-card").first).to_be_visible()

    server.start()
    page.goto(server.url + "/puzzles")
    eventually(lambda: page.evaluate("localStorage['tarneeb.v1.me']"))
    eventually(lambda: as_me(page, server, "/app/puzzles/progress/tarneeb").json()["solved"] == 1)


def test_an_interrupted_download_goes_on_and_an_eviction_is_explained(server, client, new_page):
    new_page.expect_errors("status of 404")
    page = with_worker(new_page, server)
    [weights] = client.glob("assets/own_bids*.npz.br")
    whole = weights.read_bytes()
    weights.write_bytes(whole[:1000])
    page.goto(server.url + "/offline")
    button(page, re.compile("^Download")).click()
    expect(page.get_by_text("What has arrived is kept")).to_be_visible()
    server.stop()
    page.goto(server.url)
    expect(heading(page, "Can’t reach the server")).to_be_visible()

    weights.write_bytes(whole)
    server.start()
    eventually(lambda: page.wait_for_timeout(200) or page.locator(".play-now").count())
    page.goto(server.url + "/offline")
    expect(heading(page, READY)).to_be_visible()

    page.evaluate("caches.delete('offline-play')")
    page.reload()
    expect(page.get_by_text("Your browser has cleared the download")).to_be_visible()


def test_a_saved_game_outlives_an_upgrade_that_is_half_fetched_and_then_whole(
    server, client, new_page
):
    new_page.expect_errors("status of 404")
    page = downloaded(new_page, server)
    old = page.evaluate(BUILD)
    button(page, "Play a game offline").click()
    cards, table = hand(page), page.url

    server.stop()
    new = upgrade(client)
    [worker] = client.glob("assets/engine-worker-*.js")
    worker.rename(aside := client / "aside")
    server.start()
    page.goto(server.url + "/offline")
    expect(page.get_by_text("The game has just been updated.")).to_be_visible()
    assert page.evaluate(BUILD) == new
    page.goto(table)
    assert (hand(page), page.evaluate(BUILD)) == (cards, old)

    aside.rename(worker)
    page.goto(server.url + "/offline")
    expect(button(page, "Play a game offline")).to_be_visible()
    server.stop()
    page.goto(table)
    assert (hand(page), page.evaluate(BUILD)) == (cards, new)


def test_an_upgrade_ends_though_the_browser_keeps_the_old_service_worker(server, client, new_page):
    page = downloaded(new_page, server)
    server.stop()
    new, worker = upgrade(client), client / "worker.js"
    worker.write_text(worker.read_text().replace("self.skipWaiting()", "0"))
    server.start()
    page.goto(server.url + "/offline")
    button(page, "Play a game offline").click()
    cards = hand(page)
    assert page.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => !!waiting)")
    server.stop()
    page.reload()
    assert (hand(page), page.evaluate(BUILD)) == (cards, new)


def test_a_full_phone_says_so_and_plays_on(server, new_page):
    page = with_worker(new_page, server)
    tools = page.context.new_cdp_session(page)

    def allow(size=None):
        tools.send(
            "Storage.overrideQuotaForOrigin",
            {"origin": server.url} | ({"quotaSize": size} if size else {}),
        )

    allow(3_000_000)
    page.goto(server.url + "/offline")
    button(page, re.compile("^Download")).click()
    expect(page.get_by_text("This device is out of room.")).to_be_visible()
    allow()
    button(page, re.compile("^Continue")).click()
    expect(heading(page, READY)).to_be_visible()
    page.evaluate(NO_ROOM)
    button(page, "Play a game offline").click()
    expect(page.locator(".hand-card")).to_have_count(13)
    expect(page.locator(".page-notice")).to_contain_text("the game is not being saved")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_its_page_fits_a_small_phone(server, new_page, language):
    page = new_page(language, size=(320, 568))
    page.goto(server.url + "/offline")
    expect(page.locator(".panel .brass")).to_be_enabled()
    assert_fits(page, ".panel")
    assert_accessible(page)
