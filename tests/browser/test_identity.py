"""A seat follows its player: to another tab, past purged storage, to another browser."""

from playwright.sync_api import expect

from tests.browser.people import Guest, button, hand, play_now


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


def test_a_player_with_games_is_asked_before_being_replaced(server, new_page):
    old, busy = new_page(), new_page()
    theirs = play_now(Guest(server, "Rima").browse(old))
    link = transfer_link(old, server)
    mine = play_now(Guest(server, "Omar").browse(busy))

    for answer, cards in [("Stay as I am", mine), ("Switch", theirs)]:
        busy.goto(link)
        button(busy, answer).click()
        busy.get_by_role("link", name="Resume").click()
        assert hand(busy) == cards
