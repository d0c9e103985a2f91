"""Everyone can play: by keyboard, by screen reader, and with nothing that axe-core objects to."""

from playwright.sync_api import expect

from tests.browser.axe import violations


def test_axe_notices_a_button_with_no_name(server, new_page):
    page = new_page()
    page.goto(server.url)
    expect(page.locator(".play-now")).to_be_visible()
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [found.split(", ")[:2] for found in violations(page)] == [
        ["ar", "button-name"],
        ["en", "button-name"],
    ]
