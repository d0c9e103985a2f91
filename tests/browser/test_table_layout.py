"""Every screen of the table, at eight sizes, in both languages, with the longest names."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import moments
from tests.browser.screens import SCREENS, WIDEST, show
from tests.browser.staged import PLAYERS

PHONES = [(320, 568), (360, 640), (390, 844), (568, 320), (750, 310), (844, 390)]
SIZES = [*PHONES, (820, 1180), (1366, 768)]
FAULTS = Path(__file__).with_name("table_layout.js").read_text(encoding="utf-8")
MEASURE = f"async () => [document.documentElement.lang, await ({FAULTS.rstrip().rstrip(';')})()]"
# For each speech bubble in sight, what lies under it.
COVERED = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((thing) => thing.checkVisibility({ visibilityProperty: true }));
    return shown(".talk-bubble").map((bubble) => {
        const a = bubble.getBoundingClientRect();
        return shown(".card, .slip, .pad, .plate").filter((thing) => {
            const b = thing.getBoundingClientRect();
            return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        }).map((thing) => thing.getAttribute("class"));
    });
}"""


def faults_everywhere(page):
    # Boxes are all that is measured, and painting them at every size takes most of the time.
    page.evaluate("document.body.style.opacity = 0")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        first, faults = page.evaluate(MEASURE)
        # The switch is in the bar only on a desktop, and a sheet may be over it.
        page.evaluate("document.querySelector('.bar-language').click()")
        expect(page.locator("html")).not_to_have_attribute("lang", first)
        for language, found in (first, faults), page.evaluate(MEASURE):
            yield from (f"{width}x{height}, {language}: {fault}" for fault in found)


@pytest.mark.timeout(600)
def test_nothing_scrolls_overlaps_or_is_cut_off(server, new_page):
    page = new_page(reduced_motion="reduce")
    found = []
    for screen in SCREENS:
        show(screen, page, server)
        found += [f"{screen}, {fault}" for fault in faults_everywhere(page)]
    assert not found, "\n".join(found)


def test_the_layout_check_notices_a_covered_card(server, new_page):
    page = new_page(reduced_motion="reduce")
    moments.my_card().show(page, server)
    page.locator('.player[data-place="left"]').evaluate("seat => seat.style.translate = '70px'")
    assert any("overlaps <card>" in fault for fault in page.evaluate(FAULTS))


def test_a_notice_covers_nothing_and_moves_none_of_my_cards(server, new_page):
    page = new_page(reduced_motion="reduce")
    found = []
    for screen in ["auction", "my card", "own bids", "own bids, my card", "end of a hand"]:
        table = SCREENS[screen][0]().allow_hints()
        table.names, table.away, table.deaf = dict.fromkeys(PLAYERS, WIDEST), {"left"}, True
        table.show(page, server)
        tray = page.locator(".tray").bounding_box()
        table.socket.send(json.dumps({"type": "asking", "seats": [[3, "id", "Abu Ziad"]]}))
        expect(page.locator(".page-notice")).to_be_visible()
        assert page.locator(".tray").bounding_box() == tray
        found += [f"{screen}, {fault}" for fault in faults_everywhere(page)]
    assert not found, "\n".join(found)


def test_a_toast_covers_nothing_and_gives_its_room_back(server, new_page):
    page = new_page(reduced_motion="reduce")
    table = moments.my_card("syrian41")
    page.clock.install()
    table.show(page, server)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    table.refuse("unavailable")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("dispatchEvent(new Event('resize'))")  # No frame is drawn while time stands.
        toast, bar = (page.locator(part).bounding_box() for part in (".toast", ".game-bar"))
        tray = page.locator(".tray").bounding_box()
        assert toast["y"] + toast["height"] <= bar["y"] + 0.5
        assert tray["y"] + tray["height"] <= height + 0.5
    page.clock.run_for(5000)
    expect(page.locator(".toast")).to_have_count(0)
    assert page.locator(".game-bar").bounding_box()["y"] == 0


def test_what_is_said_covers_no_card_and_no_advice(server, new_page):
    page = new_page(reduced_motion="reduce")
    table, bubbles = show("larger cards, hint, own card", page, server), []
    page.evaluate("document.body.style.opacity = 0")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("document.querySelector('.bar-language').click()")
        for seat in range(4):
            table.say(seat, f"{width} يسلم إيديك يا شريك, well played " * 3)
        expect(page.locator(".talk-voice")).to_contain_text(str(width))
        bubbles += page.evaluate(COVERED)
    assert bubbles
    assert not any(bubbles), bubbles
