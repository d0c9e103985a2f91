"""A seat follows its player: to another tab, past purged storage, to another browser."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import Guest, button, hand, play_now
from tests.past_games import begin_a_pad


def transfer_link(page, server):
    page.goto(server.url)
    button(page, "Settings").click()
    button(page, "Continue on another device").click()
    return page.get_by_role("textbox", name="Link").input_value()


def test_a_second_tab_and_purged_storage_keep_the_seat(server, new_page):
    page = new_page()
    page.goto(server.url)
    cards = play_now(page)
    second = page.context.new_page()
    second.goto(page.url)
    assert hand(second) == cards
    second.close()

    page.evaluate("localStorage.clear()")
    page.goto(server.url)
    page.get_by_role("link", name="Resume").click()
    assert hand(page) == cards


def test_a_token_that_the_server_does_not_know_is_replaced(server, new_page):
    new_page.expect_errors("status of 401")
    stranger = Guest(server, "Omar")
    table = stranger.open_table()
    stranger.token = "from-another-database"
    play_now(stranger.browse(new_page()))

    invited = stranger.browse(new_page(), f"/t/{table}")
    button(invited, "Skip").click()
    expect(button(invited, "Leave")).to_be_visible()


def test_a_link_carries_the_player_to_another_browser_once(server, new_page):
    new_page.expect_errors("status of 404")
    old, new, late = new_page(), new_page(), new_page()
    cards = play_now(Guest(server, "Rima").browse(old))
    link = transfer_link(old, server)

    new.goto(link)
    new.get_by_role("link", name="Resume").click()
    assert hand(new) == cards

    late.goto(link)
    expect(late.get_by_role("heading")).to_have_text("That link did not work")


def test_a_player_with_games_is_asked_and_then_has_both_players_games(server, new_page):
    old, busy = new_page(), new_page()
    play_now(Guest(server, "Rima").browse(old))
    link = transfer_link(old, server)
    omar = Guest(server, "Omar")
    mine, pad = play_now(omar.browse(busy)), begin_a_pad(omar)
    at_the_table = busy.context.new_page()
    at_the_table.goto(busy.url)
    assert hand(at_the_table) == mine

    busy.goto(f"{server.url}/pad/{pad}")
    expect(button(busy, "Add a hand")).to_be_visible()
    busy.goto(link)
    expect(busy.get_by_role("listitem")).to_have_text(
        ["1 game, with its reviews", "1 score pad", "Your seat at 1 table"]
    )
    assert_accessible(busy)
    button(busy, "Not now").click()
    busy.goto(link)
    button(busy, "Join them").click()
    busy.get_by_role("link", name="Me", exact=True).click()
    busy.get_by_role("link", name="My games").click()
    expect(busy.get_by_role("link", name="Back to the table")).to_have_count(2)
    busy.goto(f"{server.url}/pad/{pad}")
    expect(button(busy, "Add a hand")).to_be_visible()
    expect(at_the_table.locator(".page-notice")).to_be_hidden()
    assert hand(at_the_table) == mine


def test_erasing_stops_a_table_in_another_tab_from_storing_anything(server, new_page):
    page = new_page()
    page.goto(server.url)
    play_now(page)
    other = page.context.new_page()
    other.goto(f"{server.url}/games")
    button(other, "Erase it").click()
    button(other, "Erase for good").click()
    for tab in (other, page):
        expect(tab.get_by_role("heading", name="Your data is erased")).to_be_visible()
    page.wait_for_timeout(3000)  # Time enough for a socket that was left running to dial again.
    assert (page.evaluate("({...localStorage})"), page.context.cookies()) == ({}, [])
