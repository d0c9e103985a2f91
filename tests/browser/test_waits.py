"""No one person can stop a table, and every visitor has a way in or is told why not."""

import re

from playwright.sync_api import expect

from tarneeb.tables.commands import Nudge
from tarneeb.tables.decide import decide
from tarneeb.tables.delays import ANSWER_WITHIN, NUDGE_AFTER
from tests.browser import moments
from tests.browser.axe import assert_accessible
from tests.browser.people import Guest, button, four_at_a_table, hand, seat


def notice(page):
    return page.locator(".page-notice")


def named(text):
    """A name in a sentence stands between marks of direction."""
    return re.compile(text.replace("<", ".").replace(">", "."))


def alone_with_bots(server, **terms):
    rima = Guest(server, "Rima")
    table = rima.open_table(["me", "easy", "easy", "easy"], pace="fast")
    rima.join(table).send(type="configure", **terms)
    rima.send(type="start")
    rima.socket.my_turn()
    return table, rima


def test_an_idle_player_is_nudged_and_then_minded(server, new_page):
    page = new_page(reduced_motion="reduce")
    table = moments.first(lambda hand: hand.to_act == 1).show(page, server)
    table.wait(NUDGE_AFTER - 1)
    expect(notice(page)).to_contain_text(named("Still waiting for <Samir>"))
    table.wait(1)
    button(page, "Nudge").click()
    expect(notice(page).get_by_role("timer")).to_be_visible()
    expect(notice(page).get_by_role("button")).to_have_count(0)
    assert_accessible(page)
    table.wait(ANSWER_WITHIN)
    button(page, "Let a bot play").click()
    expect(notice(page)).to_be_hidden()
    assert table.table.seats[1].minded


def test_a_nudge_reaches_me_until_i_move(server, new_page):
    page = new_page(reduced_motion="reduce")
    table = moments.my_card().show(page, server).wait(NUDGE_AFTER)
    table.happen(*decide(table.table, "left", Nudge(0), table.context))
    expect(notice(page)).to_contain_text("The others are waiting for you")
    table.play(table.hand.legal[0])
    expect(notice(page)).to_be_hidden()


def test_waiting_for_someone_gone_can_be_undone(server, new_page):
    page = new_page(reduced_motion="reduce")
    table = moments.first(lambda hand: hand.to_act == 1).show(page, server)
    table.away.add("right")
    table.wait(300)
    button(page, "Wait").click()
    expect(notice(page)).to_contain_text(named("Waiting for <Samir>"))
    button(page, "Let a bot play").click()
    expect(notice(page)).to_be_hidden()
    assert table.table.seats[1].minded


def test_the_host_sets_a_clock_in_play(server, new_page):
    page = new_page(reduced_motion="reduce")
    table = moments.my_card().show(page, server)
    button(page, "Menu").click()
    button(page, "Table options").click()
    page.get_by_role("radio", name="30 s").click()
    table.hears(type="configure", clock=30)
    assert table.table.clock == 30


def test_a_guest_takes_over_from_an_idle_host(server, new_page):
    rima = Guest(server, "Rima")
    table = rima.open_table()
    rima.join(table)
    page = Guest(server, "Omar").browse(new_page(), f"/t/{table}")
    button(page, "Nudge").click(timeout=60_000)
    assert rima.until(lambda state: any(delay["nudged"] for delay in state["delays"]))
    button(page, "Become host").click()
    button(page, "Start with two bots").click()
    hand(page)


def test_strangers_see_when_the_game_starts_without_its_host(server, new_page):
    rima = Guest(server, "Rima")
    table = rima.open_table()
    rima.join(table).send(type="configure", public=True)
    host = rima.browse(new_page(), f"/t/{table}")
    page = Guest(server, "Omar").browse(new_page(), f"/t/{table}")
    expect(notice(page)).to_contain_text(re.compile(r"starts with bots in\s*8\d s"))
    expect(button(page, "Wait for more")).to_have_count(0)
    seq = rima.socket.settle()["seq"]
    button(host, "Wait for more").click()
    assert rima.until(lambda state: state["seq"] > seq)["ms_left"] > 89_000
    rima.send(type="configure", public=False)  # Or the lobby's tests would find it.
    expect(notice(page)).to_be_hidden()


def test_a_late_friend_takes_a_bots_seat_and_no_browser_cries_wolf(server, new_page):
    table, rima = alone_with_bots(server, pace="instant")
    host = rima.browse(new_page(reduced_motion="reduce"), f"/t/{table}")
    omar = Guest(server, "Omar")
    page = omar.browse(new_page(reduced_motion="reduce"), f"/t/{table}")
    button(page, "Take a bot’s seat").click()
    expect(page.locator(".queue")).to_contain_text("You sit when this hand ends")
    # The last trick is played at a pace at which the next deal waits for Omar's seed.
    rima.socket.play_until(lambda s: len(s["view"]["plays"]) >= 44 or s["seats"][2]["name"])
    rima.send(type="configure", pace="fast")
    seeded = rima.socket.play_until(lambda state: state["next_deal"]["seeds"][2])
    rima.send(type="configure", pace="instant")
    omar.join(table)
    while (state := rima.socket.settle())["result"]["number"] < seeded["next_deal"]["number"]:
        for guest in (rima, omar):
            if guest.socket.settle()["view"]["legal"]:
                guest.socket.act()
    for browser in (host, page):
        shown = "ply => document.querySelector('.game').dataset.ply >= ply"
        browser.wait_for_function(shown, arg=state["ply"])
        expect(browser.get_by_role("dialog")).to_have_count(0)


def test_a_host_who_opens_her_link_in_another_browser_moves_there(server, new_page):
    rima = Guest(server, "Rima")
    table = rima.open_table()
    old = rima.browse(new_page(), f"/t/{table}")
    expect(seat(old, 0)).to_contain_text("Rima")
    page = new_page()
    page.goto(f"{server.url}/t/{table}")
    button(page, named("I am <Rima>")).click()
    expect(notice(page)).to_contain_text("Confirm in the browser")
    button(old, "Yes, move me").click()
    expect(button(page, "Start with three bots")).to_be_visible()
    expect(seat(page, 0)).to_contain_text("Rima")
    expect(notice(old)).to_contain_text("gone to another browser")


def test_a_host_seated_twice_under_one_name_is_asked_about_it(server, new_page):
    table = Guest(server, "Rima").open_table()
    page = Guest(server, "rima").browse(new_page(), f"/t/{table}")
    button(page, "That is my seat").click()
    expect(notice(page)).to_contain_text("Nobody is here to ask")
    button(page, "Cancel").click()
    expect(notice(page)).not_to_contain_text("Nobody")


def test_a_no_reaches_the_asker_and_the_next_request_is_shown(server, new_page):
    table, (rima, omar, *_) = four_at_a_table(server)
    rima.send(type="start")
    rima.until(lambda state: state["view"])
    omar.go()
    host = rima.browse(new_page(), f"/t/{table}")
    page = Guest(server, "Hadi").browse(new_page(), f"/t/{table}")
    button(page, "That is my seat").click()
    expect(notice(host)).to_contain_text("Hadi")
    Guest(server, "Omar again").join(table).send(type="ask_seat", seat=1)
    button(host, "No").click()
    expect(notice(host)).to_contain_text("Omar again")
    expect(notice(page)).to_contain_text("turned down")
    button(page, "OK").click()
    expect(notice(page)).to_be_hidden()


def test_with_watching_off_and_only_bots_there_i_still_get_my_seat_back(server, new_page):
    table, rima = alone_with_bots(server, watching=False)
    rima.go()
    page = new_page(reduced_motion="reduce")
    page.goto(f"{server.url}/t/{table}")
    expect(page.get_by_role("heading")).to_have_text("This game has begun")
    assert_accessible(page)
    button(page, named("I am <Rima>")).click()
    expect(notice(page)).to_contain_text("Nobody is here to ask")
    expect(page.locator(".watching")).to_contain_text("from the next deal", timeout=60_000)
    page.wait_for_function("() => JSON.parse(localStorage['tarneeb.v1.me']).name === 'Rima'")
