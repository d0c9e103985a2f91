"""Spectators: what they are shown, their queue for a seat, and being turned away."""

import json
import re

from playwright.sync_api import expect

from tarneeb.tables.events import Hinted
from tests.browser import moments
from tests.browser.axe import assert_accessible
from tests.browser.people import Guest, button, four_at_a_table, hand, play_a_hand
from tests.browser.seated import cards_in

CARD = re.compile(r"\b[SHDC][2-9TJQKA]\b")


def play(guests, until):
    """Everyone bids 4, and plays their first legal card."""
    state = guests[0].until(lambda state: state["view"])
    while not until(state):
        ply, guest = state["ply"], guests[state["view"]["to_act"]]
        view = guest.until(lambda s, ply=ply: s["view"] and s["ply"] == ply)["view"]
        guest.send(type="act", ply=ply, action="4" if view["phase"] == "bid" else view["legal"][0])
        state = guests[0].until(lambda later, ply=ply: later["ply"] > ply)
    return state


def test_a_spectators_traffic_holds_no_unplayed_card_but_the_turned_one(server, new_page):
    table, guests = four_at_a_table(server)
    guests[0].send(type="configure", rules={"preset": "syrian41"})
    guests[0].send(type="start")
    guests[0].until(lambda state: state["view"])
    page, frames, answers = new_page(reduced_motion="reduce"), [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    page.on("response", lambda answer: answers.append(answer))
    page.goto(f"{server.url}/t/{table}")
    expect(page.locator(".watching")).to_contain_text("You are watching")

    state = play(guests, until=lambda state: len(state["view"]["plays"]) == 51)
    turned, plays = state["view"]["turned"], [card for _, card in state["view"]["plays"]]
    expect(page.locator(".arena [data-card]")).to_have_count(3)
    expect(page.locator(".game")).to_have_attribute("data-ply", str(state["ply"]))
    assert cards_in(page, ".game") == plays[-3:]
    seen = list(frames)
    fetched = [answer.text() for answer in answers if answer.request.resource_type == "fetch"]
    result = play(guests, until=lambda state: state["result"])["result"]

    played = 0
    for text in [*fetched, *seen]:
        if text.startswith(('{"type":"state"', '{"type":"patch"')):
            ply = json.loads(text).get("state", json.loads(text)).get("ply", played + 4)
            played = ply - 4  # After four bids.
        assert set(CARD.findall(text)) <= {turned, *plays[: max(played, 0)]}, text
        assert not any(hidden in text for hidden in [*result["hands"], result["proof"]["secret"]])
    assert set(CARD.findall("".join(seen))) == {turned, *plays}

    review = page.get_by_role("link", name="Review", exact=True)
    expect(review).to_have_attribute("href", f"/review/{state['game']}?hand=1")
    assert all(cards in "".join(frames) for cards in result["hands"])


def test_spectators_queue_for_a_seat_and_the_host_sees_them_and_turns_them_away(server, new_page):
    table, guests = four_at_a_table(server)
    guests[0].send(type="start")
    guests[0].until(lambda state: state["view"])
    host = guests[0].browse(new_page(reduced_motion="reduce"), f"/t/{table}")
    first = Guest(server, "<i>Maya</i>").join(table)
    first.send(type="queue", on=True)
    expect(host.locator(".watchers")).to_have_text("1 watching")

    page = Guest(server, "Hadi").browse(new_page(reduced_motion="reduce"), f"/t/{table}")
    button(page, "Queue for a seat").click()
    expect(page.locator(".queue")).to_contain_text("Number 2 in line if someone leaves")
    button(host, "Menu").click()
    button(host, "Table options").click()
    expect(host.get_by_role("dialog")).to_contain_text("2 watching")
    expect(host.locator(".company-queue")).to_have_text(re.compile("<i>Maya</i>.*Hadi"))
    expect(host.locator(".company-names")).to_contain_text("Hadi")
    first.go()
    expect(page.locator(".queue")).to_contain_text("Number 1 in line")
    page.reload()
    expect(page.locator(".queue")).to_contain_text("Number 1 in line")
    page.locator(".queue").click()
    expect(button(page, "Queue for a seat")).to_be_visible()
    expect(host.locator(".company-queue")).to_have_count(0)

    expect(host.locator(".hint-button")).to_have_count(0)
    host.get_by_role("switch", name="Allow hints").click()
    expect(host.locator(".hint-button")).to_have_count(1)
    host.get_by_role("switch", name="Allow watching").click()
    expect(page.get_by_text("Watching is turned off.")).to_be_visible()
    expect(host.get_by_role("dialog")).to_contain_text("Nobody is watching")


def test_a_newcomer_takes_a_bots_seat_at_a_public_table_between_hands(server, new_page):
    table, guests = four_at_a_table(server)
    guests[0].send(type="configure", public=True)
    guests[0].send(type="start")
    guests[0].until(lambda state: state["view"])
    page = new_page(reduced_motion="reduce")
    page.goto(f"{server.url}/t/{table}#join")
    page.get_by_role("textbox").fill("Hadi")
    page.keyboard.press("Enter")
    expect(page.locator(".queue")).to_contain_text("Number 1 in line")
    expect(page).to_have_url(f"{server.url}/t/{table}")

    state = play_a_hand(guests, short_of=1)
    last = state["view"]["to_act"]
    leaver = next(seat for seat in (1, 2) if seat != last)
    guests[leaver].send(type="leave")
    expect(page.locator(".queue")).to_contain_text("You sit when this hand ends")
    expect(page.locator(".hand")).to_have_count(0)
    play_a_hand(guests)
    state = guests[0].until(lambda state: state["seats"][leaver]["name"] == "Hadi")
    for guest in guests:
        if guest is not guests[leaver]:
            guest.send(type="ready", deal=state["next_deal"]["number"])
    button(page, re.compile("Next hand")).click()
    assert len(hand(page)) == 13


def test_each_way_of_being_turned_away_has_its_own_page(server, new_page):
    page = new_page(reduced_motion="reduce")
    titles = {"no_watching": "is full", "closed": "is closed", "barred": "play here"}
    for code, title in titles.items():
        moments.watched(moments.my_card()).show(page, server).refuse(code)
        expect(page.get_by_role("heading")).to_contain_text(title)
        expect(page.get_by_role("link", name="Find a table")).to_have_count(int(code != "barred"))
    assert_accessible(page)


def test_a_seat_that_asked_for_a_hint_is_marked_until_the_next_deal(server, new_page):
    page = new_page(reduced_motion="reduce")
    table = moments.first(lambda hand: hand.to_act == 1).allow_hints().show(page, server)
    expect(page.locator(".portrait-hint")).to_have_count(0)
    table.happen(Hinted())
    mark = page.locator('[data-place="right"] .portrait-hint')
    expect(mark).to_have_accessible_name("Hints asked for in this hand: 1")
    expect(page.get_by_role("log")).to_contain_text(re.compile("Samir. asked for a hint"))
    moments.played_out(table).deal().shown()
    expect(page.locator(".portrait-hint")).to_have_count(0)
