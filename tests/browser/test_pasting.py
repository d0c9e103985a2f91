"""Links, codes and names as they come out of a chat."""

from playwright.sync_api import expect

from tests.browser.people import Guest, button, seat
from tests.past_games import begin_a_pad


def test_a_link_opens_whatever_its_sentence_added(server, new_page):
    rima, page = Guest(server, "Rima"), new_page()
    table = f"{server.url}/t/{rima.open_table()}"
    rima.browse(page)
    for tail in (".", ")", "،", "\u200f", "%20"):
        page.goto(table + tail)
        expect(seat(page, 0)).to_contain_text("Rima")
        expect(page).to_have_url(table)
    page.goto(f"{server.url}/pad/{begin_a_pad(rima)}).")
    expect(page.locator(".scorepad-table")).to_contain_text("Teta")


def test_the_code_box_takes_a_labelled_code_or_a_whole_invitation(server, new_page):
    rima, page = Guest(server, "Rima"), new_page(reduced_motion="reduce")
    table = rima.open_table()
    code = rima.ask("POST", f"/app/tables/{table}/code").json()["code"]
    for pasted in (
        f"الرمز: {code}",
        f"{server.url}/{code}/?utm_source=x",
        f"Come and play Tarneeb with me {server.url}/t/{table}.",
    ):
        rima.browse(page)
        button(page, "Enter a code").click()
        page.get_by_role("textbox").fill(pasted)
        page.keyboard.press("Enter")
        expect(page).to_have_url(f"{server.url}/t/{table}")


def test_a_name_keeps_its_vowel_marks_and_whole_flags(server, new_page):
    guest = Guest(server)
    page = guest.browse(new_page(), f"/t/{guest.open_table()}")
    for typed, kept in [("مُحَمَد عَبْدُ الله",) * 2, ("Abu Ahmad Alii 🇱🇧🇸🇾", "Abu Ahmad Alii 🇱🇧")]:
        seat(page, 0).click()
        page.get_by_role("textbox").clear()
        page.keyboard.insert_text(typed)
        page.keyboard.press("Enter")
        expect(seat(page, 0).locator("bdi")).to_have_text(kept)
        page.keyboard.press("Escape")
