"""The tabs, a daily deal and a puzzle, as a player on a phone meets them."""

import contextlib
import re

import pytest
from playwright.sync_api import expect

from tarneeb import bot
from tarneeb.coach.puzzles import mined
from tarneeb.records.views import read_view
from tarneeb.store.database import Database
from tests.browser.axe import assert_accessible
from tests.browser.people import Guest, button, states_sent_to
from tests.browser.regulars import give_a_past
from tests.browser.seated import answer, change_settings
from tests.browser.test_page_layout import assert_fits, assert_sheet_fits, both_languages
from tests.daily_deals import next_deal, play_table
from tests.features.test_daily import zone_at
from tests.playing import Guest as Program
from tests.reviewing import ONE_WORKER, await_coach
from tests.serving import Server

NORMAL = bot("normal")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('today') / 'tarneeb.db'}"
    with Server(url, env=ONE_WORKER | {"TARNEEB_TIME_ZONE": zone_at(12)}) as running:
        yield await_coach(running)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_daily_deal_from_the_tab_to_the_standings(server, new_page):
    new_page.expect_errors("status of 403")
    omar = Program(server, "Omar")
    his = next_deal(omar, "400")["table"]
    game = play_table(omar, his)["game"]
    page = new_page(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])
    states = states_sent_to(page)
    for address in (f"/t/{his}", f"/review/{game}"):
        page.goto(server.url + address)
        expect(page.locator("main")).to_contain_text("play it yourself first")
    page.goto(server.url)
    change_settings(page, speed="fast", autoPlay=False)
    page.get_by_role("link", name="Today New deals").click()
    page.get_by_label("400").check()
    # The test has no time for the bots' pauses.
    page.route("**/400/1", lambda asked: asked.continue_(post_data='{"pace": "instant"}'), times=1)
    link(page, "Play deal 1").click()
    expect(page.locator(".pad")).to_be_visible()
    expect(page.locator(".hint-button")).to_have_count(0)
    page.locator(".bar-menu").click()
    expect(page.locator("dialog")).not_to_contain_text("Leave")
    button(page, "Back to the six deals").click()
    link(page, "Go on with deal 1").click()
    page.reload()
    while True:
        page.wait_for_selector('.pad-key:enabled, [data-offer="playable"], .go-on')
        if (state := states[-1])["status"] == "finished":
            break
        answer(page, NORMAL.choose(read_view(state["view"])))
        page.wait_for_selector(f'.game:not([data-ply="{state["ply"]}"])')
    button(page, "Compare with Expert").click()
    expect(page.locator(".panel").last).to_contain_text("2 players")
    gain = page.locator(".deal-gain b").inner_text()
    page.reload()
    expect(page.locator(".deal-gain b")).to_have_text(gain)
    link(page, "Review").click()
    expect(page.locator(".review-page, .review")).to_be_visible()

    page.goto(f"{server.url}/today")
    expect(page.locator('.ranking [data-mine="true"]')).to_contain_text(f"You 1 of 6{gain}")
    expect(page.locator(".tab-bar")).to_contain_text("1 day so far")
    expect(page.locator(".tabs i")).to_have_count(0)
    button(page, "Copy my result").click()
    expect(page.locator(".toast")).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r"400 · .*\n[🟥🟨🟩]⬜{5}\n.* on Expert\nhttp://\S+_400", shared)
    (friend := new_page()).goto(shared.split()[-1])
    expect(friend.get_by_label("400")).to_be_checked()
    expect(link(friend, "Play deal 1")).to_be_visible()


@pytest.mark.parametrize("theme", ["bidding", "defence"])
def test_a_puzzle_is_answered_once_and_leads_to_the_next(server, new_page, theme):
    name, puzzle = next(each for each in mined().items() if each[1].theme == theme)
    view = (hand := puzzle.hand()).view(hand.to_act)
    page = new_page(reduced_motion="reduce")
    page.goto(f"{server.url}/puzzles/{name}?theme={theme}")
    answer(page, NORMAL.choose(view))
    expect(page.locator(".lesson-slip")).to_contain_text(re.compile("Better:.*Puzzle level 12"))
    assert_accessible(page)
    page.reload()
    answer(page, puzzle.right[0])
    expect(page.locator(".lesson-slip")).to_contain_text("That’s it.")
    expect(page.locator(".puzzle-level")).to_have_count(0)
    button(page, "Next puzzle").dblclick()
    expect(page.locator(".lesson-slip:not([data-tone])")).to_be_visible()
    following = re.search(r"puzzles/(\w+)\?theme", page.url)[1]
    assert following != name and mined()[following].theme == theme


@both_languages
def test_the_tabs_fit_and_can_be_used_by_everyone(server, new_page, language):
    guest = Guest(server, "W" * 16)
    with contextlib.closing(Database(server.database_url, beside_server=True)) as database:
        give_a_past(database, guest)
    page = guest.browse(new_page(language, reduced_motion="reduce"), "/today")

    def check(showing):
        assert_fits(page, showing)
        assert_accessible(page)

    check(".ranking [data-mine='true']")
    assert_sheet_fits(page, "button.panel-row")
    page.locator(".deal-tiles a").first.click()
    check(".deal-gain")
    page.locator(".tabs a").last.click()
    check(".me-costs")
    for opener in (".me-who .button", ".panel .link >> nth=1", "button.panel-row >> nth=1"):
        assert_sheet_fits(page, opener)
    page.goto(f"{server.url}/puzzles")
    check(".puzzle-themes")
