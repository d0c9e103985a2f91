"""Asking for a hint: of the real coach first, and then of one whose answers the test holds back."""

import re

import httpx
import pytest
from msgspec import json
from playwright.sync_api import expect

from tarneeb.coach.lessons import lessons
from tarneeb.coach.verdicts import Advice, Reason
from tests.browser import moments
from tests.browser.axe import assert_accessible
from tests.browser.learning import enrol, take
from tests.browser.people import Guest
from tests.browser.seated import answer, held, on_felt, tap
from tests.serving import Server, eventually

MARKED = '[data-marked="true"]'
TOUCHABLE = ".hand-card, .pad button"
BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


@pytest.fixture(scope="module")
def coached(tmp_path_factory):
    database = tmp_path_factory.mktemp("coached") / "tarneeb.db"
    with Server(f"sqlite:///{database}", env={"TARNEEB_WORKERS": "1"}) as server:
        guest = Guest(server)
        table = practice_table(guest, "counting/0")
        eventually(lambda: post(guest, f"/app/tables/{table}/hint", ply=0).is_success, 300)
        yield server


def post(guest, path, **body):
    headers = {"Authorization": f"Bearer {guest.token}"}
    url = guest.server.url + path
    return httpx.post(url, json=body, headers=headers, timeout=60, trust_env=False)


def practice_table(guest, position):
    return post(guest, f"/app/lessons/{position}").json()["id"]


def ask(page) -> dict:
    """The coach's answer, once it is shown. No card or key has moved, nor the button far."""
    expect(page.locator('.game[data-stage="still"] .hint-button')).to_be_enabled()
    page.evaluate("document.fonts.ready")
    page.locator(".hint-button").hover()  # Waits until it has stopped moving.
    before = page.locator(TOUCHABLE).evaluate_all(BOXES)
    box = page.locator(".hint-button").bounding_box()
    finger = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    with page.expect_response("**/hint") as answered:
        page.locator(".hint-button").click()
    expect(page.locator(".hint-line")).to_be_visible()
    assert page.locator(TOUCHABLE).evaluate_all(BOXES) == before
    under = "at => document.elementsFromPoint(...at).some((e) => e.matches('.hint-button'))"
    assert page.evaluate(under, finger)
    return answered.value.json()


def advice_for(table) -> bytes:
    return json.encode(Advice(table.hand.legal[-1], Reason("any", "Why not?", "لمَ لا؟"), (), None))


def test_a_bid_a_trump_and_a_card_are_pointed_at_with_a_reason(coached, new_page):
    guest, page = Guest(coached), new_page(size=(360, 640), reduced_motion="reduce")
    guest.browse(page, f"/t/{practice_table(guest, 'counting/0')}")
    advice = ask(page)
    bidding = advice["bidding"]
    expect(page.locator(MARKED)).to_have_text(advice["action"])
    expect(page.locator(".hint-action")).to_have_text(f"Bid {advice['action']}")
    chance = page.locator(".hint-odds dd").first.inner_text()
    assert int(chance.rstrip("%")) == pytest.approx(100 * bidding["levels"][0]["chance"], abs=0.5)
    counted = [float(figure) for figure in page.locator(".hint-count b").all_inner_texts()]
    assert counted == [bidding["top_cards"], bidding["trump_length"], bidding["ruffs"]]
    assert_accessible(page)

    answer(page, advice["action"])
    expect(page.locator(".pad-suits")).to_be_enabled()
    expect(page.locator(f".hint, {MARKED}")).to_have_count(0)
    assert ask(page)["action"] == "S"
    expect(page.locator(MARKED)).to_have_accessible_name("spades")

    page = guest.browse(
        new_page("ar", reduced_motion="reduce"), f"/t/{practice_table(guest, 'high-cards/0')}"
    )
    advice = ask(page)
    expect(page.locator(MARKED)).to_have_attribute("data-card", advice["action"])
    for words in re.split(r"\[\w+\]", advice["reason"]["ar"]):
        expect(page.locator(".hint-line")).to_contain_text(words)
    assert_accessible(page)


def test_the_first_hand_offers_hints_once_the_learner_chooses(coached, new_page):
    page = enrol(new_page(), coached, "/learn/first-hand")
    for step in lessons()["first-hand"].positions[0].steps:
        take(page, step)
    with page.expect_response("**/hint") as answered:
        page.get_by_role("button", name="Hint").click()
    card = answered.value.json()["action"]
    expect(page.locator(MARKED)).to_have_attribute("data-card", card)
    tap(page, card)
    expect(page.locator(MARKED)).to_have_count(0)


def test_a_refusal_is_explained_and_a_late_answer_is_dropped(server, new_page):
    new_page.expect_errors("429")
    page, waiting = new_page(), []
    page.route("**/hint", lambda route: waiting.append(route))
    table = moments.my_card().allow_hints().show(page, server)

    def asked():
        page.keyboard.press("h")
        expect(page.locator(".hint")).to_have_text("Looking at your cards…")
        eventually(lambda: page.title() and waiting)
        return waiting.pop()

    asked().fulfill(status=429, json={"code": "rate_limited", "message": ""})
    expect(page.locator('.hint [data-refused="true"]')).to_be_visible()

    late, advice, card = asked(), advice_for(table), table.hand.legal[0]
    tap(page, card)
    expect(on_felt(page, card)).to_be_visible()
    late.fulfill(body=advice)
    table.play_until(lambda hand: len(hand.plays) > 3 and hand.to_act == 0).shown()
    expect(page.locator(f".hint, {MARKED}")).to_have_count(0)

    asked().fulfill(body=advice_for(table))
    expect(held(page, table.hand.legal[-1])).to_have_attribute("data-marked", "true")
    for shown in (0, 2):
        page.locator(".hint-button").click()
        expect(page.locator(f".hint, {MARKED}")).to_have_count(shown)
    assert not waiting
