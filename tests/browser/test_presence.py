"""The game goes on: through a dead server, an upgrade, and players who vanish."""

import json
import re
import time

from playwright.sync_api import expect

from tests.browser.people import Guest, button, four_at_a_table, hand, seat
from tests.serving import Server

GONE_WITHIN_MS = 90_000


def test_the_page_comes_back_by_itself_after_the_server_is_killed(tmp_path, new_page):
    new_page.expect_errors("WebSocket connection to .* failed")
    with Server(f"sqlite:///{tmp_path / 'tarneeb.db'}") as server:
        table, guests = four_at_a_table(server)
        guests[0].send(type="start")
        speaker = guests[guests[0].until(lambda state: state["view"])["view"]["to_act"]]
        page = speaker.browse(new_page(), f"/t/{table}")
        cards = hand(page)
        page.evaluate("window.sameVisit = true")

        server.kill()
        expect(page.get_by_text("No connection")).to_be_visible()
        server.start()
        expect(page.get_by_text("No connection")).to_be_hidden()
        assert (hand(page), page.evaluate("window.sameVisit")) == (cards, True)
        button(page, "Pass").click()
        expect(page.locator('.game[data-ply="1"]')).to_be_visible()
        page.close()


def test_a_page_from_another_build_reloads_but_not_for_ever(server, new_page):
    page, loads = new_page(), []

    def upgraded(socket):
        def relay(text):
            message = json.loads(text)
            socket.send(json.dumps(message | {"build": "new"}) if "build" in message else text)

        socket.connect_to_server().on_message(relay)

    page.route_web_socket("**/socket", upgraded)
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    rima = Guest(server, "Rima")
    rima.browse(page, f"/t/{rima.open_table()}")
    page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    button(page, "Add bot").first.click()
    expect(seat(page, 1)).to_contain_text("Bot")
    assert len(loads) == 2


def test_the_others_wait_for_a_gone_player_or_let_a_bot_play(server, new_page):
    table, (rima, omar, lina, _) = four_at_a_table(server)
    rima.send(type="start")
    rima.until(lambda state: state["view"])
    omar.go()
    rima.until(lambda state: not state["seats"][1]["present"])
    lina.go()
    page = rima.browse(new_page(), f"/t/{table}")
    notice = page.locator(".page-notice")

    expect(notice).to_contain_text("Omar", timeout=GONE_WITHIN_MS)
    button(page, "Wait").click()
    expect(notice).to_contain_text("Lina")
    button(page, "Let a bot play").click()
    expect(notice.filter(has_text="dropped out")).to_be_hidden()
    seats = rima.until(lambda state: state["seats"][2]["minded"])["seats"]
    assert not seats[1]["minded"]
    # With no clock, coming back is enough.
    lina.join(table).until(lambda state: not state["seats"][2]["minded"])


def test_a_lost_seat_is_given_back_with_cards_from_the_next_deal(server, new_page):
    table, (rima, omar, *_) = four_at_a_table(server)
    rima.send(type="start")
    rima.until(lambda state: state["view"])
    omar.go()
    host = rima.browse(new_page(), f"/t/{table}")
    returned = Guest(server, "Omar again")
    page = returned.browse(new_page(), f"/t/{table}")

    expect(page.locator(".page-notice")).to_contain_text(re.compile("Are you .Omar"))
    button(page, "That is my seat").click()
    expect(host.locator(".page-notice")).to_contain_text("Omar again")
    button(host, "Give seat back").click()
    for anyone in (host, page):
        expect(anyone.locator(".page-notice")).to_be_hidden()
    state = returned.join(table).state
    assert (state["you"], state["blind"], state["view"]["hand"]) == (1, True, [])


def test_a_seat_is_asked_for_after_a_real_absence_and_keeps_its_name(server, new_page):
    table, (rima, omar, *_) = four_at_a_table(server)
    rima.send(type="start")
    old = omar.browse(new_page(), f"/t/{table}")
    hand(old)
    old.goto(server.url)
    nameless = Guest(server)
    page = nameless.browse(new_page(), f"/t/{table}")
    notice, name = page.locator(".page-notice"), page.locator('[data-place="right"]')
    expect(name).to_contain_text("Omar")

    left = time.monotonic()
    omar.go()
    expect(notice).to_contain_text("Are you")
    assert time.monotonic() - left > 2.9
    button(page, "That is my seat").click()
    expect(notice).to_contain_text("We have asked")
    omar.join(table)
    expect(notice).to_contain_text("Confirm in the browser")
    omar.go()
    expect(notice).to_contain_text("We have asked")

    host = rima.browse(new_page(), f"/t/{table}")
    button(host, "Give seat back").click()
    expect(page.locator(".watching")).not_to_contain_text("Omar")
    page.wait_for_function("() => JSON.parse(localStorage['tarneeb.v1.me']).name === 'Omar'")
    expect(host.locator('[data-place="right"] .player-name')).to_have_text("Omar")

    old.goto(f"{server.url}/t/{table}")
    expect(old.locator(".page-notice")).to_contain_text("gone to another browser")
    button(old, "OK").click()
    expect(old.locator(".page-notice")).to_be_hidden()


def test_a_page_that_cannot_draw_the_table_offers_a_reload(server, new_page):
    new_page.expect_errors("TypeError")
    page, broken = new_page(), [True]

    def garble(socket):
        def relay(text):
            socket.send(json.dumps(json.loads(text) | {"rules": None}) if broken else text)

        socket.connect_to_server().on_message(relay)

    page.route_web_socket("**/socket", garble)
    rima = Guest(server, "Rima")
    rima.browse(page, f"/t/{rima.open_table()}")
    expect(page.get_by_role("heading")).to_have_text("Something went wrong")
    broken.clear()
    button(page, "Reload the page").click()
    expect(seat(page, 0)).to_contain_text("Rima")
