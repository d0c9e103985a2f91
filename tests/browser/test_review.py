"""The review, in Chromium, with a real coach."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tarneeb import Record
from tarneeb.store.database import Database
from tarneeb.tables.dealing import deal_next
from tarneeb.tables.events import Acted
from tests.browser.axe import assert_accessible
from tests.browser.people import Guest, button
from tests.past_games import begun, keep, play
from tests.playing import HTTP
from tests.reviewing import ONE_WORKER, await_coach, careless_game
from tests.serving import Server

PHONES = [(320, 568), (360, 640), (390, 780), (568, 320), (844, 390)]
SIZES = [*PHONES, (820, 1180), (1180, 820), (1366, 768)]
FAULTS = Path(__file__).with_name("review_layout.js").read_text(encoding="utf-8")
DRAGGED = """text => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "game.json"));
    return dragged;
}"""


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('review') / 'tarneeb.db'}"
    with (
        Server(url, env=ONE_WORKER) as server,
        closing(Database(url, beside_server=True)) as database,
    ):
        yield await_coach(server), database


def open_review(hosted, page, query="?hand=1", hands=2, **rules):
    """Always the same game under each set of rules, so that the coach judges it once."""
    server, database = hosted
    rima = Guest(server, "W" * 16)
    bench = careless_game(rima.id, hands, seed=1, **rules)
    game = keep(database, bench)
    rima.browse(page, f"/review/{game}{query}")
    judged(page)
    return game, bench.table.game


def judged(page):
    expect(page.locator('.review[data-judged="true"]')).to_be_visible()


def at_step(page, step):
    expect(page.locator(".review")).to_have_attribute("data-step", str(step))


def cards(page, where):
    found = page.locator(f"{where} [data-card]")
    return set(found.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def judgements(server, game, hand):
    answer = HTTP.post(f"{server.url}/app/reviews", json={"game": game, "hand": hand, "seat": 0})
    return {line["at"]: line["judgement"] for line in map(json.loads, answer.text.splitlines())}


def test_stepping_through_a_hand_and_its_mistakes(hosted, new_page):
    page = new_page(size=(1366, 768), reduced_motion="reduce")
    game, played = open_review(hosted, page)
    hand = played.hands[0]
    auction = len(hand.actions) - 52
    for seat, chair in enumerate(["bottom", "right", "top", "left"]):
        assert cards(page, f'.review-seat[data-at="{chair}"]') == set(hand.deal.hands[seat])

    for key, step in [("ArrowRight", 1), ("ArrowDown", auction), ("ArrowDown", auction + 4)]:
        page.keyboard.press(key)
        at_step(page, step)
    assert cards(page, ".trick") == set(hand.actions[auction : auction + 4])
    assert cards(page, ".review-cards") == set(hand.actions[auction + 4 :])
    button(page, "One step back").click()
    at_step(page, auction + 3)
    button(page, "To the end").click()
    expect(page.locator(".plate-team b")).to_have_text(
        [str(sum(hand.tricks[team::2])) for team in (0, 1)]
    )
    page.keyboard.press("Home")

    by_bot = range(auction + 8, auction + 12)
    mine = {at: each for at, each in judgements(hosted[0], game, 0).items() if at not in by_bot}
    lost = sum(each["loss"] for each in mine.values())
    assert float(page.locator("[data-lost]").inner_text()) == pytest.approx(lost, abs=0.051)
    faults = {at: each for at, each in mine.items() if each["grade"] != "good"}
    assert faults
    for at, fault in faults.items():
        button(page, "Next mistake").click()
        at_step(page, at + 1)
        row = page.locator('.decision[data-open="true"]')
        expect(row).to_have_attribute("data-grade", fault["grade"])
        expect(row).to_contain_text(max(re.split(r"\[\w+\]", fault["reason"]["en"]), key=len))
        expect(row.locator('[scope="col"]')).to_have_count(len(fault["options"]))
        if at >= auction:
            expect(page.locator('[data-better="true"]')).to_have_attribute(
                "data-card", fault["best"]
            )
    assert_accessible(page)

    button(page, "Next hand").click()
    expect(page).to_have_url(re.compile(r"\?hand=2&seat=0$"))
    page.get_by_role("button", name="Layla").click()
    expect(page.get_by_role("heading", name=re.compile("Layla.*decisions"))).to_be_visible()
    assert cards(page, '.review-seat[data-at="bottom"]') == set(played.hands[1].deal.hands[2])


@pytest.mark.parametrize(
    ("language", "preset"), [("en", "classic"), ("ar", "syrian41"), ("ar", "egyptian")]
)
def test_every_card_is_in_sight_on_every_screen(hosted, new_page, language, preset):
    page = new_page(language, reduced_motion="reduce")
    open_review(hosted, page, preset=preset)
    found = []
    for keys in (["ArrowDown"], ["ArrowDown"], ["Home", "m"]):
        for key in keys:
            page.keyboard.press(key)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            found += [f"{keys} {width}x{height}: {fault}" for fault in page.evaluate(FAULTS)]
    assert not found, "\n".join(found)
    page.set_viewport_size({"width": 390, "height": 780})
    page.keyboard.press("Home")
    page.keyboard.press("m")
    expect(page.locator(".judged > .button")).to_be_in_viewport(ratio=1)
    page.locator(".trick-card, .review-auction li").first.evaluate("e => e.style.scale = 9")
    assert page.evaluate(FAULTS)


def test_a_bots_card_is_not_graded_a_hint_is_marked_and_a_hand_can_be_chosen(hosted, new_page):
    page = new_page(reduced_motion="reduce")
    open_review(hosted, page, "?hand=2", preset="syrian41")
    expect(page.locator(".decision", has_text="Hint")).to_contain_text("Trick 2")
    page.locator(".review-which").click()
    assert_accessible(page)
    page.get_by_role("button", name="Hand 1").click()
    judged(page)
    row = page.locator(".decision", has_text="Played by a bot")
    expect(row).to_contain_text("Trick 3")
    expect(row).not_to_have_attribute("data-grade", re.compile("."))
    button(page, "By hand").click()
    expect(page.get_by_role("img", name=re.compile("hand by hand: from 50%"))).to_be_visible()
    assert_accessible(page)


def test_trying_again_and_coming_back(hosted, new_page):
    page = new_page(reduced_motion="reduce")
    open_review(hosted, page)
    page.locator(".decision > button").last.click()
    expect(button(page, "Try again from here")).to_be_visible()
    step = page.locator(".review").get_attribute("data-step")
    mine = page.locator('.trick-card[data-at="bottom"]').get_attribute("data-card")
    held = cards(page, '.review-seat[data-at="bottom"]') | {mine}
    button(page, "Try again from here").click()
    expect(page.locator(".hand [data-card]")).to_have_count(len(held))
    assert cards(page, ".hand") == held
    button(page, "Back to the coach").click()
    at_step(page, step)


def test_a_shared_link_and_a_downloaded_record_open_for_a_stranger(hosted, new_page, tmp_path):
    server, page = hosted[0], new_page(reduced_motion="reduce")
    game, played = open_review(hosted, page)
    button(page, "Share this game").click()
    link = page.locator(".link-field input").input_value()
    assert re.fullmatch(rf"{server.url}/review/{game}\?hand=1&seat=\d", link)
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    download.value.save_as(saved := tmp_path / "game.json")
    assert Record.load(saved).game.scores == played.scores

    stranger = new_page(reduced_motion="reduce")
    stranger.goto(link)
    expect(stranger.get_by_role("heading", name=re.compile("W{16}.*decisions"))).to_be_visible()
    expect(stranger.locator('a[href^="/t/"]')).to_have_count(0)

    new_page.expect_errors("status of 400")
    stranger.goto(f"{server.url}/review")
    unplayed = json.dumps(json.loads(saved.read_text()) | {"hands": []}).encode()
    for content, complaint in [
        (b" " * 1_000_001, "over 1 MB"),
        (unplayed, "no finished hand"),
        (b"{oops", "line 1, column 2"),
    ]:
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        stranger.set_input_files("input[type=file]", file)
        expect(stranger.get_by_role("alert")).to_contain_text(complaint)
    assert_accessible(stranger)
    new_page.expect_errors("status of 503")
    busy = {"status": 503, "json": {"code": "coach_busy"}}
    stranger.route("**/app/reviews", lambda route: route.fulfill(**busy), times=1)
    dragged = stranger.evaluate_handle(DRAGGED, saved.read_text())
    stranger.dispatch_event("main", "drop", {"dataTransfer": dragged})
    judged(stranger)
    stranger.keyboard.press("End")
    expect(stranger).to_have_url(re.compile("step="))
    stranger.reload()
    at_step(stranger, len(played.hands[0].actions))
    stranger.go_back()
    expect(button(stranger, "Choose a file")).to_be_visible()


def test_without_a_coach_a_game_or_a_finished_hand_the_page_says_so(
    hosted, server, new_page, tmp_path
):
    new_page.expect_errors("status of (404|503)")
    page = new_page(reduced_motion="reduce")
    page.goto(f"{hosted[0].url}/review/{'0' * 24}")
    expect(page.get_by_role("heading", name="No game here")).to_be_visible()
    bench = begun(["lina", None, None, None])
    page.goto(f"{hosted[0].url}/review/{keep(hosted[1], bench, summed_up=False)}")
    expect(page.get_by_role("heading", name="Nothing to review yet")).to_be_visible()
    assert_accessible(page)

    bench.store([Acted("pass")] * 4)
    bench.store(deal_next(bench.table, bench.random_hex))
    Record(bench.table.game).save(saved := tmp_path / "thrown-in.json")
    page = new_page(reduced_motion="reduce")
    page.goto(f"{server.url}/review")
    page.set_input_files("input[type=file]", saved)
    expect(page.get_by_role("alert")).to_have_text("This server runs without a coach.")
    expect(page.locator(".review-which")).to_contain_text("Everyone passed")
    page.keyboard.press("End")
    expect(page.locator(".review-auction li")).to_contain_text(["Pass"] * 4)


def test_what_is_wrong_with_a_file_is_said_in_arabic_too(server, new_page):
    new_page.expect_errors("status of 400")
    record = json.loads(Record(play(begun(["lina", None, None, None]), 1).table.game).dumps())
    record["hands"][0]["actions"][2] = "99"
    page = new_page("ar")
    page.goto(f"{server.url}/review")
    for content, complaint in [
        ("", "الملف فارغ"),
        ("{\n oops", "عند السطر 2"),
        ("{}", "من نوع آخر"),
        (json.dumps(record | {"version": 9}), "بنسخة أخرى"),
        (json.dumps(record | {"players": []}), "أسماء اللاعبين"),
        (json.dumps(record), "الحركة 3 في الجولة 1"),
    ]:
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content.encode()}
        page.set_input_files("input[type=file]", file)
        expect(page.get_by_role("alert")).to_contain_text(complaint)
        expect(page.get_by_role("alert")).not_to_contain_text(re.compile("[A-Za-z]"))
