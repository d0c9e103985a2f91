"""The home page, its options and the rules pages."""

import re

import pytest
from playwright.sync_api import expect

from tarneeb.bots.levels import LEVELS
from tarneeb.rules.games import PRESETS
from tests.browser.people import button, hand, play_now, states_sent_to

BEST = [*LEVELS][-1]
FIRST_LOAD_BYTES = 350_000
NOTICE_THE_WAITING_ROOM = """new MutationObserver(() => {
    window.sawRoom ||= !!document.querySelector('.room');
}).observe(document, {childList: true, subtree: true})"""


def pick(page, group, label):
    choices = page.get_by_role("dialog").get_by_role("group", name=group, exact=True)
    choices.get_by_role("radio", name=re.compile(f"^{label}")).check()


def test_play_now_deals_in_one_tap_and_home_offers_to_resume(server, new_page):
    page = new_page()
    states = states_sent_to(page)
    page.add_init_script(NOTICE_THE_WAITING_ROOM)
    page.goto(server.url)
    cards, table = play_now(page), page.url
    assert page.evaluate("window.sawRoom") is False
    assert [sitter["bot"] for sitter in states[-1]["seats"]] == [None, "normal", BEST, "normal"]
    assert states[-1]["clock"] is None
    last_before_the_deal = [state for state in states if state["status"] == "waiting"][-1]
    assert last_before_the_deal["next_deal"]["seeds"][0] is not None

    page.goto(server.url)
    page.get_by_role("link", name="Resume").click()
    assert (hand(page), page.url) == (cards, table)


def test_a_double_tap_opens_one_table(server, new_page):
    page = new_page()
    page.goto(server.url)
    page.locator(".play-now").evaluate("play => { play.click(); play.click(); }")
    hand(page)
    page.go_back()
    expect(page.get_by_role("link", name="Resume")).to_be_visible()
    expect(button(page, "My tables")).to_have_count(0)
    play_now(page)
    page.go_back()
    button(page, "My tables").click()
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_count(2)


def test_every_preset_can_be_played(server, new_page):
    ways = {
        "classic-double": ("Tarneeb", "Double penalty"),
        "classic": ("Tarneeb", "Classic"),
        "syrian41-transfer": ("Syrian 41", "Losses go to the opponents"),
        "syrian41": ("Syrian 41", "Classic"),
        "400": ("400", None),
        "egyptian": ("Egyptian", None),
    }
    assert ways.keys() == PRESETS.keys()
    page = new_page()
    states = states_sent_to(page)
    page.goto(server.url)
    for preset, (game, way) in ways.items():
        button(page, "Options").click()
        pick(page, "Game", game)
        if way:
            pick(page, "Way of playing", way)
        button(page, "Done").click()
        play_now(page)
        assert states[-1]["rules"] == PRESETS[preset].to_json()
        page.go_back()


def test_options_and_settings_are_remembered(server, new_page):
    page = new_page()
    states = states_sent_to(page)
    page.goto(server.url)
    button(page, "Options").click()
    pick(page, "Points to win", "61")
    pick(page, "Opponent bots", "Easy")
    pick(page, "Your bot partner", "Easy")
    page.locator("summary").click()
    pick(page, "First card", "A trump")
    expect(page.get_by_text("must open with a trump")).to_be_visible()
    button(page, "Done").click()
    button(page, "Settings").click()
    pick(page, "Speed", "Fast")
    pick(page, "Language", "العربية")

    page.reload()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    play_now(page)
    rules = PRESETS["classic"].to_json() | {"target": 61, "first_lead_trump": True}
    assert (states[-1]["rules"], states[-1]["pace"]) == (rules, "fast")
    assert [sitter["bot"] for sitter in states[-1]["seats"]] == [None, "easy", "easy", "easy"]


JUNK = """for (const key of ['me', 'language', 'settings', 'setup', 'deals', 'seated'])
    localStorage['tarneeb.v1.' + key] = %r"""
STORAGE = {
    "not JSON": JUNK % "{oops",
    "wrong shapes": JUNK % '{"token": 7, "speed": [], "opponents": "wizard", "rules": '
    '{"tarneeb": {"preset": "400", "target": 1, "kaboot": "yes", "jokers": true}}}',
    "blocked": "Object.defineProperty(window, 'localStorage', {get() { throw Error('no'); }})",
    "full": "Storage.prototype.setItem = () => { throw Error('full'); }",
}


@pytest.mark.parametrize("trouble", STORAGE)
def test_the_game_survives_bad_storage(server, new_page, trouble):
    page = new_page()
    states = states_sent_to(page)
    page.add_init_script(STORAGE[trouble])
    page.goto(server.url)
    cards = play_now(page)
    assert states[-1]["rules"] == PRESETS["classic"].to_json()
    page.reload()
    assert hand(page) == cards


@pytest.mark.parametrize(("language", "word"), [("en", "Scoring"), ("ar-SY", "حساب النقاط")])
def test_each_game_has_a_rules_page_in_the_browsers_language(server, new_page, language, word):
    page, texts = new_page(language), {}
    for game in ["tarneeb", "syrian41", "400"]:
        page.goto(f"{server.url}/rules/{game}")
        expect(page.get_by_role("heading", name=word)).to_be_visible()
        texts[game] = page.locator("article").inner_text()
    assert len(set(texts.values())) == 3
    assert [bool(re.search("Jawaker|جواكر", text)) for text in texts.values()] == [1, 1, 0]
    # A rule without words would show its code name.
    assert not re.search("_|undefined" if language == "en" else "[a-z]", "".join(texts.values()))


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_first_load_is_small_up_to_the_first_hand(server, new_page, language):
    page = new_page(language)
    page.goto(server.url)
    play_now(page)
    loads = "performance.getEntries().filter(load => 'transferSize' in load)"
    figures = (
        f"{loads}.filter(load => /assets.[SHDC][JQK]-/.test(load.name)).map(load => load.name)"
    )
    page.wait_for_function(f"() => new Set({figures}).size === 12")
    page.evaluate("document.fonts.ready")
    sizes = page.evaluate(f"{loads}.map(load => [load.name, load.transferSize])")
    assert any(name.endswith(".woff2") and size for name, size in sizes)
    assert sum(size for _, size in sizes) < FIRST_LOAD_BYTES


def test_the_fonts_licence_is_shipped(server, new_page):
    licences = new_page().request.get(f"{server.url}/licences.txt").text()
    assert licences.count("SIL OPEN FONT LICENSE") == 2


def test_home_and_how_to_play_follow_the_rules_just_chosen(server, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(server.url)
    page.get_by_role("radio", name="400").check()
    page.locator(".home-options").click()
    page.locator("summary").click()
    page.get_by_role("group", name="Trump", exact=True).get_by_label("Turned card").check()
    page.get_by_role("radio", name="61", exact=True).check()
    page.get_by_role("link", name="How to play").click()
    trump = page.locator(".guide-section", has=page.get_by_role("heading", name="Trump"))
    expect(trump).to_contain_text("The dealer shows their last card")
    expect(page.get_by_text("End a hand with 61 points")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("radio", name="400")).to_have_accessible_name("400 Turned card")
