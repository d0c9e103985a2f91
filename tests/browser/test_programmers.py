"""What a bot's author sees in a browser."""

from playwright.sync_api import expect

from tests.browser.people import Guest


def test_the_openapi_page_shows_the_routes_and_messages_and_tries_one(server, new_page):
    page = new_page(size=(1366, 768))
    page.goto(f"{server.url}/docs")
    expect(page.get_by_text("ClientMessage", exact=True).last).to_be_visible()
    page.get_by_text("/api/v1/players").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"token"')


def test_a_program_is_shown_as_a_bot_under_its_own_name(server, new_page):
    host = Guest(server, "Lina")
    table = host.open_table()
    page = host.browse(new_page(), f"/t/{table}")
    program = Guest(server, "Deep Trump").join(table)
    program.send(type="sit", bot=True)
    seat = page.locator("[data-seat='2']")
    expect(seat).to_contain_text("Deep Trump")
    expect(seat).to_contain_text("Bot · Guest program")
    program.go()
    expect(seat).to_contain_text("Away")
    host.join(table).send(type="configure", public=True)
    page.goto(f"{server.url}/lobby")
    expect(page.locator(f'[data-table="{table}"]')).to_contain_text("Deep Trump")
