"""Home, the waiting room and their sheets: seven sizes, both languages, the longest names."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.people import Guest, four_at_a_table, play_now, seat

SIZES = [(320, 568), (360, 640), (390, 844), (568, 320), (844, 390), (820, 1180), (1366, 768)]
WIDEST, ARABIC = "W" * 16, "ش" * 16
FAULTS = Path(__file__).with_name("page_layout.js").read_text(encoding="utf-8")

both_languages = pytest.mark.parametrize("language", ["en", "ar"])


def assert_fits(page, showing):
    expect(page.locator(showing).first).to_be_visible()
    found = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}x{height}: {fault}" for fault in page.evaluate(FAULTS)]
    assert not found, "\n".join(found)


def assert_sheet_fits(page, *taps):
    for tap in taps:
        page.locator(tap).first.click()
    assert_fits(page, "dialog")
    page.keyboard.press("Escape")


@both_languages
def test_home_fits(server, new_page, language):
    page = Guest(server, WIDEST).browse(new_page(language, reduced_motion="reduce"))
    play_now(page)
    page.go_back()
    assert_fits(page, ".resume")
    assert_sheet_fits(page, ".home-corners .icon-button")
    assert_sheet_fits(page, ".home-others button")
    assert_sheet_fits(page, ".home-options", "summary")
    assert_sheet_fits(page, ".home-options", "dialog .choice-option >> nth=2", "summary")
    page.locator(".home-options").click()
    page.locator("dialog a").click()
    assert_fits(page, ".guide-values")


@both_languages
@pytest.mark.parametrize("name", [WIDEST, ARABIC], ids=["latin", "arabic"])
def test_the_waiting_room_fits(server, new_page, language, name):
    table, (host, right, top, left) = four_at_a_table(server, [name] * 4)
    host.send(type="configure", rules={"preset": "syrian41-transfer"}, clock=60)
    left.go()
    page = right.browse(new_page(language, reduced_motion="reduce"), f"/t/{table}")
    assert_fits(page, ".invite-code")

    page = host.browse(new_page(language, reduced_motion="reduce"), f"/t/{table}")
    assert_fits(page, ".invite-code")
    assert_sheet_fits(page, '[data-seat="1"] button')
    assert_sheet_fits(page, ".room-terms .link")
    assert_sheet_fits(page, ".invite-qr")
    for leaver in (top, right):
        leaver.send(type="leave")
    expect(page.locator(".room-vacant")).to_have_count(2)
    assert_fits(page, ".room")


@both_languages
def test_the_longest_notice_fits(server, new_page, language):
    table, (host, lost, *_) = four_at_a_table(server, [WIDEST] * 4)
    lost.go()
    host.until(lambda state: state["seats"][1] and not state["seats"][1]["present"])
    asker = Guest(server, WIDEST).join(table)
    asker.send(type="ask_seat", seat=1)
    page = host.browse(new_page(language, reduced_motion="reduce"), f"/t/{table}")
    assert_fits(page, ".page-notice .button")


def test_the_check_notices_faults(server, new_page):
    host = Guest(server, WIDEST)
    page = host.browse(new_page(), f"/t/{host.open_table()}")
    seat(page, 0).evaluate("seat => seat.style.translate = '120px 90px'")
    faults = "\n".join(page.evaluate(FAULTS))
    assert "is cut off" in faults
    assert "overlaps" in faults
