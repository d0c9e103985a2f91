"""Back closes what lies on top, and otherwise goes to the page before."""

from playwright.sync_api import expect

from tests.browser import moments
from tests.browser.people import button, navigate


def test_back_closes_a_sheet_or_the_chat_and_keeps_the_table(server, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{server.url}/rules")
    moments.my_card().show(page, server)
    for opener, opened in [(".bar-menu", "dialog"), (".bar-extra", ".talk-drawer")] * 2:
        page.locator(opener).click()
        expect(page.locator(opened)).to_be_visible()
        navigate(page, "back")
        expect(page.locator(opened)).to_have_count(0)
        expect(page.locator(".hand")).to_be_visible()
    navigate(page, "back")
    expect(page).to_have_url(f"{server.url}/rules")


def test_sheets_that_were_closed_by_hand_cost_no_press_of_back(server, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{server.url}/rules")
    page.get_by_role("link", name="Home").click()
    for _ in range(2):
        button(page, "Settings").click()
        button(page, "Close").click()
    page.reload()
    navigate(page, "back")
    expect(page).to_have_url(f"{server.url}/rules")


def test_back_closes_one_sheet_at_a_time(server, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(server.url)
    button(page, "Settings").click()
    button(page, "Continue on another device").click()
    for left in (2, 1):
        expect(page.locator("dialog")).to_have_count(left)
        navigate(page, "back")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".play-now")).to_be_visible()


def test_forward_passes_over_a_sheet_that_was_closed(server, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{server.url}/rules")
    page.get_by_role("link", name="Home").click()
    button(page, "Settings").click()
    button(page, "Close").click()
    page.get_by_role("link", name="Me", exact=True).click()
    steps = [("back", "/"), ("back", "/rules"), ("forward", "/"), ("forward", "/me")]
    for way, address in steps:
        navigate(page, way)
        expect(page).to_have_url(server.url + address)
