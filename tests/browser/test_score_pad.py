"""The score pad, kept by one browser and followed by another. Scores here are worked by hand."""

import csv
import io
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import Guest, button
from tests.browser.test_page_layout import assert_fits
from tests.pads import NAMES, Pad, contract

RIMA, OMAR, LINA, SAMI = range(4)
ONWARD, SAVE = ".scorepad-buttons .brass", "dialog .brass"
NO_LINE = "ERR_INTERNET_DISCONNECTED", "ERR_FAILED"


@pytest.fixture
def new_page(new_page):
    def still(*args, **options):
        return new_page(*args, reduced_motion="reduce", **options)

    still.expect_errors = new_page.expect_errors
    return still


def begin(page, names=NAMES, game=0, dealer=0):
    page.locator(ONWARD).click()
    page.locator("dialog .choice-bare input").nth(game).check()
    for field, name in zip(page.locator(".scorepad-seats input").all(), names, strict=True):
        field.fill(name)
    page.locator("fieldset:has(.scorepad-seats) + fieldset input").nth(dealer).check()
    page.locator(SAVE).click()


def press(page, *counts):
    for count in counts:
        page.locator(".scorepad-keys button").nth(count).click()


def save(page):
    page.locator(SAVE).click()
    expect(page.locator("dialog")).to_have_count(0)


def write(page, declarer, *counts):
    page.locator(ONWARD).click()
    page.locator(".scorepad-hand input[type=radio]").nth(declarer).check()
    press(page, *counts)
    save(page)


def expect_totals(page, *totals):
    shown = [str(total).replace("-", "−") for total in totals]
    expect(page.locator("tfoot td")).to_have_text(shown)


def expect_said(page, where, text):
    """Names in a sentence stand between isolating marks."""
    loosely = "[\u2068\u2069]?".join(map(re.escape, text))
    expect(page.locator(where)).to_contain_text(re.compile(loosely))


def spreadsheet(page, control="dialog .button:has(.icon-download)", separator=","):
    page.locator(".scorepad-tools button").last.click()
    with page.expect_download() as download:
        page.locator(control).click()
    page.keyboard.press("Escape")
    data = Path(download.value.path()).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def staged(server, page, *hands, **terms):
    """The page, keeping a pad that already holds these hands."""
    pad = Pad(Guest(server))
    pad.send(pad.set_up(**terms), *map(pad.hand, hands))
    pad.keeper.browse(page, f"/pad/{pad.id}")
    expect(page.locator(ONWARD)).to_be_visible()
    return pad


def test_an_evening_with_a_correction_in_the_middle_adds_up_for_keeper_and_follower(
    server, new_page
):
    page, follower = new_page(), new_page("ar")
    page.goto(f"{server.url}/pad")
    begin(page, dealer=SAMI)
    expect_totals(page, 0, 0)
    page.locator(".scorepad-tools button").first.click()
    follower.goto(page.locator(".link-field input").input_value())
    page.keyboard.press("Escape")

    write(page, RIMA, 6, 8, 9)  # +9, 0: the 6 is too low, so the 8 replaces it
    write(page, OMAR, 8, 7)  # +6, -8
    expect_totals(page, 15, -8)
    page.locator(ONWARD).click()
    button(page, "Thrown in").click()
    expect(page.locator("tbody[data-state=scored]")).to_have_count(3)
    expect(page.locator(".scorepad-standing")).to_have_text("Next dealer Omar")
    write(page, SAMI, 7, 10)  # 0, +10
    write(page, LINA, 9, 9)  # +9, 0, but she took only 8
    write(page, OMAR, 7, 13)  # 0, +16
    expect_totals(page, 24, 18)
    expect_totals(follower, 24, 18)

    button(page, "Correct hand 5").click()
    press(page, 8)  # -9, +5
    save(page)
    expect_totals(page, 6, 23)
    button(page, "Undo").click()
    expect_totals(page, 24, 18)
    button(page, "Redo").click()
    expect_totals(page, 6, 23)
    page.locator(ONWARD).click()
    page.get_by_role("radio", name="Sami").check()
    press(page, 13)
    page.reload()
    press(page, 11)  # +4, -16
    save(page)
    page.reload()
    write(page, RIMA, 13)
    expect(page.locator(".scorepad-standing")).to_have_text("Dealer Omar")
    page.locator(ONWARD).click()
    press(page, 13)  # +26, 0
    save(page)
    write(page, OMAR, 9, 9)  # 0, +9
    write(page, LINA, 7, 7)  # +7, 0
    for each in page, follower:
        expect_totals(each, 43, 16)
    expect_said(page, ".scorepad-winners", "Winners: Rima & Lina")
    expect_said(follower, ".scorepad-winners", "الفائزان: Rima وLina")
    expect(follower.locator("main button, footer button")).to_have_count(0)
    assert_accessible(follower)

    heading, *rows = spreadsheet(page)
    assert heading[9:11] == ["Total: Rima & Lina", "Total: Omar & Sami"]
    assert rows[1] == ["1", "Tarneeb", "2", "Rima", "Omar", "8", "7", "6", "-8", "15", "-8", ""]
    assert [int(row[9]) for row in rows] == [9, 15, 15, 15, 6, 6, 10, 36, 36, 43]
    assert [int(row[10]) for row in rows] == [0, -8, -8, 2, 7, 23, 7, 7, 16, 16]
    assert "".join(row[3][0] for row in rows) == "SROOLSROLS"

    button(page, "Next game").click()
    expect_totals(follower, 0, 0)
    expect(page.locator(".scorepad-standing")).to_have_text("Dealer Rima")


def test_400_in_arabic_digits_names_what_is_wrong_with_a_hand(server, new_page):
    page = new_page("ar")
    page.goto(f"{server.url}/pad")
    begin(page, ["ريما", "عمر", "لينا", "أبو سامي"], game=2)
    cells = page.locator(".scorepad-cells input")

    def paste(counts, refusal=None):
        cells.first.fill(counts)
        if not refusal:
            return save(page)
        page.locator(SAVE).click()
        return expect_said(page, ".scorepad-verdict", refusal)

    page.locator(ONWARD).click()
    for cell, digit in zip(cells.all(), "٥٢٣٢۵۳۲۲", strict=True):
        cell.press_sequentially(digit)
    expect_said(page, ".scorepad-verdict", "مجموع اللمّات 12، ويجب أن يكون 13.")
    assert_accessible(page)
    page.locator(".scorepad-clear").click()
    press(page, 3)
    save(page)
    expect_totals(page, 10, 2, -3, 2)

    page.locator(ONWARD).click()
    paste("٢ ١ ٥ ٥", "طلب عمر هو 1، وأقل طلب هو 2.")
    paste("٢ ٣ ٢ ٣", "مجموع الطلب 10، ويُعاد التوزيع إن قلّ عن 11.")
    button(page, "لم تُلعب").click()
    expect(page.locator("dialog")).to_have_count(0)
    for counts in "٧،٢،٢،٢ ٧،١،٣،٢", "٦ ٢ ٢ ٣ ٦ ٢ ٢ ٣":  # 14, -2, 2, 2 and 12, 2, 2, 3
        page.locator(ONWARD).click()
        paste(counts)
    expect_totals(page, 36, 2, 1, 7)
    page.locator(ONWARD).click()
    paste("٢ ٤ ٤ ٣", "طلب ريما هو 2، وأقل طلب عند رصيد 36 هو 3.")
    paste("٥ ٣ ٢ ٢ ٥ ٤ ٢ ٢")  # From 30, a bid of 5 is worth only 5.
    expect_totals(page, 41, 5, 3, 9)
    expect_said(page, ".scorepad-winners", "الفائزان: ريما ولينا")
    first = spreadsheet(page, "dialog .link", ";")[1]
    assert (first[3], first[12:16]) == ("ريما", ["10", "2", "-3", "2"])


def test_a_forgotten_hand_raises_a_later_minimum_which_can_be_waived(server, new_page):
    page = new_page()
    hands = [{"type": "bids", "bids": [bid, 3, 3, 3], "tricks": [4, 3, 3, 3]} for bid in (4, 2)]
    staged(server, page, *hands, preset="400")
    button(page, "Correct hand 2").click()
    button(page, "Add a hand before it").click()
    page.get_by_label("Bid: Rima").focus()
    for count in "92229220":  # 27, 2, 2, -2
        page.keyboard.type(count)
        page.keyboard.press("Tab")
    page.get_by_label("Tricks: Sami").press("Enter")
    expect_totals(page, 31, 5, 5, 1)
    expect_said(page, "[data-state=fault]", "Rima bid 2, but the lowest bid is 3 at a score of 31.")
    button(page, "Correct hand 3").click()
    button(page, "Count it anyway").click()
    save(page)
    expect_totals(page, 33, 8, 8, 4)
    button(page, "Correct hand 1").click()
    button(page, "Delete").click()
    expect_totals(page, 29, 5, 5, 1)


def test_hands_written_with_no_connection_are_scored_outlast_a_reload_and_count_once(
    server, new_page
):
    new_page.expect_errors(*NO_LINE)
    page = new_page(service_workers="allow")
    pad = staged(server, page, contract(RIMA, 8, 9), target=31)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.context.set_offline(True)
    write(page, OMAR, 8, 7)
    expect_totals(page, 15, -8)
    expect_said(page, ".scorepad-standing", "Next dealer")
    expect(page.locator(".scorepad-standing b")).to_have_text("Lina")

    page.locator(ONWARD).click()
    page.locator(".scorepad-hand input[type=radio]").nth(LINA).check()
    press(page, 5)
    expect_said(page, ".scorepad-verdict", "Lina bid 5, but the lowest bid is 7.")
    press(page, 7, 13)
    save(page)
    expect_said(page, ".scorepad-winners", "Winners: Rima & Lina")
    assert spreadsheet(page)[-1][-3:-1] == ["31", "-8"]
    button(page, "Undo").click()
    write(page, SAMI, 7, 7)
    page.reload()
    expect_totals(page, 15, -1)
    expect(page.locator(".page-notice")).to_contain_text("hands are scored here")
    assert_accessible(page)

    lost = []

    def lose_the_answer(route):
        lost.append(route.fetch().json())
        route.abort()

    page.route(f"**{pad.path}", lose_the_answer, times=1)
    page.context.set_offline(False)
    expect(page.locator(".page-notice")).to_have_count(0)
    assert [view["version"] for view in (*lost, pad.read())] == [6, 6]
    assert pad.read()["games"][0]["totals"] == [15, -1]


def test_with_no_service_worker_an_open_page_begins_and_scores_a_pad_offline(server, new_page):
    new_page.expect_errors(*NO_LINE)
    page = new_page()
    page.goto(server.url + "/pad")
    expect(page.locator(ONWARD)).to_be_visible()
    page.context.set_offline(True)
    begin(page)
    write(page, OMAR, 8, 7)
    expect_totals(page, 6, -8)


def test_hands_that_a_deleted_pad_refuses_move_to_a_new_one(server, new_page):
    new_page.expect_errors(*NO_LINE, "status of 404")
    page = new_page()
    pad = staged(server, page, contract(RIMA, 8, 9))
    page.context.set_offline(True)
    write(page, OMAR, 8, 7)
    pad.delete()
    page.context.set_offline(False)
    page.reload()
    button(page, "Copy to a new pad").click()
    expect_totals(page, 15, -8)
    assert pad.id not in page.url

    address = page.url
    page.locator(".scorepad-tools button").last.click()
    button(page, "Delete this score pad").click()
    button(page, "Delete").click()
    expect(button(page, "New score pad")).to_be_visible()
    expect(page.locator(".scorepad-recent a")).to_have_count(0)
    page.goto(address)
    expect(page.get_by_role("heading")).to_have_text("No score pad here")


def test_names_stay_text_on_the_page_and_in_the_spreadsheet(server, new_page):
    new_page.expect_errors(*NO_LINE)
    page = new_page()
    page.goto(f"{server.url}/pad")
    typed = ["<img src=x>", "\u2069\u202eأبو زياد", '=1+1";@A1', "\u200b-2,+A1"]
    shown = ['<img src=x> & =1+1";@A1', "أبو زياد & -2,+A1"]
    expect(page.locator(ONWARD)).to_be_visible()
    # With no connection the page shows names that the server has not yet cleaned.
    page.context.set_offline(True)
    begin(page, typed, dealer=LINA)
    write(page, OMAR, 8, 7)
    write(page, SAMI, 7, 7)
    for offline in True, False:
        page.context.set_offline(offline)
        expect(page.locator(".page-notice")).to_have_count(1 if offline else 0)
        assert page.locator("thead bdi").all_text_contents() == [
            " & ".join(f"\u2068{name}\u2069" for name in pair.split(" & ")) for pair in shown
        ]
    expect(page.locator("img")).to_have_count(0)

    assert spreadsheet(page)[1][3:9] == ["'=1+1\";'@A1", "أبو زياد", "8", "7", "6", "-8"]
    # A spreadsheet that expects the other separator cuts names up, and must find no formula either.
    for separator in ",;":
        cells = [cell for row in spreadsheet(page, separator=separator) for cell in row]
        assert [cell for cell in cells if re.match(r'["\s]*[=+@-](?!\d+$)', cell)] == []


@pytest.mark.parametrize(("language", "preset"), [("en", "400"), ("ar", "classic")])
def test_every_screen_fits_the_longest_names_and_passes_axe(server, new_page, language, preset):
    page = new_page(language, has_touch=True, is_mobile=True)
    bids = {"type": "bids", "bids": [10, 2, 2, 2], "tricks": [7, 2, 2, 2]}
    hand = bids if preset == "400" else contract(RIMA, 13, 10)
    staged(server, page, *[hand] * 3, names=["W" * 16, "ش" * 16] * 2, preset=preset)
    menu = ".scorepad-tools button >> nth=1"
    for taps in [
        [],
        ["tbody button >> nth=0"],
        [".scorepad-tools button >> nth=0"],
        [menu],
        [menu, "dialog .button:has(.icon-edit)"],
        [menu, "dialog .button:has(.icon-trash)"],
        [menu, "dialog a"],
    ]:
        for tap in taps:
            page.locator(tap).click()
        if page.locator("dialog").count():
            assert_fits(page, "dialog")
        expect(page.locator("main")).to_be_visible()
        assert page.evaluate("document.querySelector('main').scrollWidth <= innerWidth")
        if language == "en":  # It looks in both.
            assert_accessible(page)
        page.keyboard.press("Escape")
        page.set_viewport_size({"width": 360, "height": 640})


def test_a_half_entered_hand_outlasts_a_tap_outside_back_and_another_hands_correction(
    server, new_page
):
    page = new_page()
    staged(server, page, contract(RIMA, 8, 9))
    page.locator(ONWARD).click()
    page.locator(".scorepad-hand input[type=radio]").nth(OMAR).check()
    press(page, 7)
    page.wait_for_timeout(500)
    page.mouse.click(200, 10)
    expect(page.get_by_role("textbox", name="Bid", exact=True)).to_have_value("7")
    page.evaluate("history.back()")
    button(page, "Correct hand 1").click()
    press(page, 10)
    save(page)
    page.reload()
    button(page, "Finish the hand").click()
    press(page, 8)
    save(page)
    expect_totals(page, 10, 8)
    expect(button(page, "Add a hand")).to_be_visible()


def test_a_second_tap_on_saving_the_winning_hand_skips_no_winner(server, new_page):
    page = new_page()
    page.clock.install()
    staged(server, page, *[contract(RIMA, 7, 12)] * 3)
    page.locator(ONWARD).click()
    page.locator(".scorepad-hand input[type=radio]").nth(RIMA).check()
    press(page, 7, 12)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    box = page.locator(SAVE).bounding_box()
    page.mouse.click(*(spot := (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)))
    page.clock.run_for(220)
    expect(button(page, "Next game")).to_be_visible()
    page.mouse.click(*spot)
    page.clock.resume()
    expect_totals(page, 48, 0)
