"""Playing a card: by tap, flick or key, ahead of my turn, by itself, and when it goes wrong."""

import re

import pytest
from playwright.sync_api import expect

from tarneeb.rules.cards import RANK, SUIT_NAMES
from tarneeb.rules.tricks import playable
from tarneeb.tables.events import Acted
from tests.browser import moments
from tests.browser.seated import cards_in, held, on_felt, remember, tap


@pytest.fixture
def page(new_page):
    return new_page()


def forbidden_card(table):
    return next(card for card in table.hand.held[0] if card not in table.hand.legal)


def one_before_me():
    """The suit has been led, and I have a choice of cards in it."""

    def reached(hand):
        due = hand.to_act == 3 and len(hand.plays) == 1
        return due and 1 < len(playable(hand.held[0], hand.plays[0][1][0])) < 13

    table = moments.first(reached)
    return table, playable(table.hand.held[0], table.hand.plays[0][1][0])


def test_a_card_moves_at_once_and_comes_back_if_refused(server, page):
    table = moments.my_card().show(page, server)
    table.deaf, card, before = True, table.hand.legal[0], cards_in(page, ".hand")
    tap(page, card)
    expect(on_felt(page, card)).to_be_visible()
    expect(held(page, card)).to_have_count(0)
    table.hears(type="act", ply=table.table.ply, action=card)

    table.refuse("unavailable")
    expect(held(page, card)).to_have_attribute("data-offer", "playable")
    expect(on_felt(page, card)).to_have_count(0)
    assert cards_in(page, ".hand") == before


def test_an_unconfirmed_card_comes_back_after_a_reconnect(server, page):
    table = moments.my_card().show(page, server)
    table.deaf, card = True, table.hand.legal[0]
    tap(page, card)
    table.hears(action=card)
    table.socket.close()
    expect(held(page, card)).to_have_attribute("data-offer", "playable")
    expect(on_felt(page, card)).to_have_count(0)


def test_a_dimmed_card_says_why_it_cannot_be_played(server, page):
    table = moments.my_card().show(page, server)
    assert sorted(cards_in(page, ".hand")) == sorted(table.hand.held[0])
    expect(page.locator('[data-offer="playable"]')).to_have_count(len(table.hand.legal))
    tap(page, forbidden_card(table))
    led = SUIT_NAMES[table.hand.plays[0][1][0]]
    expect(page.get_by_role("alert")).to_have_text(f"You have {led}, so you must play one")
    assert table.heard == []


def test_a_card_picked_ahead_is_played_when_my_turn_comes(server, page):
    table, legal = one_before_me()
    table.show(page, server)
    tap(page, legal[-1])
    expect(page.locator(".my-prompt")).to_contain_text("plays next")
    assert table.heard == []
    table.play(table.hand.legal[0])
    table.hears(type="act", action=legal[-1])


def test_a_picked_card_is_put_back_by_a_second_tap_or_if_it_turns_out_illegal(server, page):
    table, legal = one_before_me()
    table.show(page, server)
    tap(page, legal[0])
    expect(held(page, legal[0])).to_have_attribute("aria-pressed", "true")
    tap(page, legal[0])
    expect(held(page, legal[0])).to_have_attribute("aria-pressed", "false")

    tap(page, next(card for card in table.hand.held[0] if card not in legal))
    table.play(table.hand.legal[0])
    expect(page.get_by_role("alert")).to_contain_text("you must play one")
    expect(page.locator('.hand [aria-pressed="true"]')).to_have_count(0)
    assert table.heard == []


def test_my_only_legal_card_plays_itself_once_even_if_refused(server, page):
    table = moments.forced_card()
    table.deaf, card = True, table.hand.legal[0]
    page.clock.install()
    table.show(page, server).hears(type="act", action=card)
    table.refuse("unavailable")
    expect(held(page, card)).to_be_visible()
    page.clock.run_for(2000)
    table.shown()
    assert len(table.heard) == 1


def test_with_both_settings_changed_a_forced_card_takes_two_taps(server, page):
    remember(page, "settings", {"autoPlay": False, "twoTap": True})
    page.clock.install()
    table = moments.forced_card().show(page, server)
    card = table.hand.legal[0]
    tap(page, card)
    page.clock.run_for(2000)
    expect(page.locator(".my-prompt")).to_have_text("Tap it again to play it")
    assert table.heard == []
    tap(page, card)
    table.hears(type="act", action=card)


def test_a_flick_plays_a_card_and_a_slip_sideways_does_not(server, new_page):
    page = new_page(has_touch=True)
    table = moments.my_card().show(page, server)
    card, touch = table.hand.legal[0], page.context.new_cdp_session(page)
    box = held(page, card).bounding_box()

    def drag(right, up):
        for kind, part in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
            finger = {"x": box["x"] + 18 + right * part, "y": box["y"] + 24 - up * part}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    drag(40, 5)
    expect(held(page, card)).to_have_attribute("data-offer", "playable")
    assert table.heard == []
    drag(10, 90)
    table.hears(type="act", action=card)


def test_a_double_tap_does_not_lead_to_the_next_trick(server, page):
    def winning(hand):
        return [card for card in hand.legal if hand.act(card).to_act == 0]

    def reached(hand):
        return hand.to_act == 0 and len(hand.plays) == 3 and len(hand.legal) > 1 and winning(hand)

    table = moments.first(reached)
    card = winning(table.hand)[0]
    page.clock.install(time=0)
    table.show(page, server)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    tap(page, card)
    expect(page.locator(".game")).to_have_attribute("data-stage", "rest")
    page.clock.run_for(250)
    box = page.locator(".hand-card").last.bounding_box()
    page.mouse.click(box["x"] + 18, box["y"] + 24)
    page.clock.resume()
    table.shown()
    expect(page.locator('[data-offer="playable"]')).to_have_count(12)
    assert [heard["action"] for heard in table.heard] == [card]


def spot(page, card):
    box = held(page, card).bounding_box()
    return box["x"] + 18, box["y"] + 24


def stop_time(page):
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))


def test_a_late_tap_on_a_card_that_went_by_itself_picks_no_neighbour(server, page):
    def forced_next(hand):
        led = hand.to_act == 3 and len(hand.plays) == 1
        return led and len(playable(hand.held[0], hand.plays[0][1][0])) == 1

    table = moments.first(forced_next)
    page.clock.install()
    table.show(page, server)
    stop_time(page)
    (card,) = table.play(table.hand.legal[0]).hand.legal
    place = spot(page, card)
    expect(held(page, card)).to_have_attribute("data-offer", "playable")
    page.clock.run_for(900)
    table.hears(action=card)
    page.mouse.click(*place)
    page.clock.run_for(2000)
    page.mouse.click(*place)  # Nor is a card picked for a trick that is yet to be led.
    expect(page.locator('.hand [aria-pressed="true"]')).to_have_count(0)


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
@pytest.mark.parametrize("apart", [250, 600, 900])
def test_two_taps_on_the_winning_card_do_not_lead_to_the_next_trick(server, new_page, size, apart):
    def winning(hand):
        return [card for card in hand.legal if hand.act(card).to_act == 0]

    def reached(hand):
        return hand.to_act == 0 and len(hand.plays) == 3 and len(hand.legal) > 1 and winning(hand)

    table, page = moments.first(reached), new_page(size=size, reduced_motion="reduce")
    card = winning(table.hand)[0]
    page.clock.install()
    table.show(page, server)
    stop_time(page)
    page.mouse.click(*(place := spot(page, card)))
    expect(page.locator(".game")).to_have_attribute("data-stage", "rest")
    page.clock.run_for(apart)
    page.mouse.click(*place)
    page.clock.resume()
    table.shown()
    expect(page.locator('[data-offer="playable"]')).to_have_count(12)
    assert [heard["action"] for heard in table.heard] == [card]


def test_a_bid_trump_and_card_by_keyboard_alone(server, page):
    table = moments.my_bid().show(page, server)
    press = page.keyboard.press
    for key in ["ArrowRight", "ArrowLeft", "ArrowLeft", "Enter", "ArrowLeft", "ArrowRight"]:
        press(key)
    expect(page.locator(".pad-confirm")).to_have_text("Bid 13")
    for key in ["Tab", "Tab", "Enter"]:
        press(key)
    table.hears(action="13")

    table.shown()
    expect(page.get_by_role("button", name="spades", exact=True)).to_be_focused()
    for key in ["Space", "ArrowLeft", "Enter"]:
        press(key)
    table.hears(action="S")

    table.shown()
    expect(page.locator(".hand-card").first).to_be_focused()
    second = cards_in(page, ".hand")[1]
    press("ArrowRight")
    press("Enter")
    table.hears(action=second)


def test_the_rest_are_mine(server, page):
    table = moments.sure_of_the_rest(0).show(page, server)
    page.get_by_role("button", name="The rest are mine").click()
    table.hears(type="claim", ply=table.table.ply)
    expect(page.locator(".my-prompt")).to_have_text("The rest are yours")
    expect(page.locator("[data-offer]")).to_have_count(0)


def test_when_another_claims_my_lowest_card_goes_by_itself(server, page):
    remember(page, "settings", {"autoPlay": False})
    table = moments.claimed_by(3).show(page, server)
    expect(page.locator(".my-prompt")).to_have_text(re.compile("Abu Ziad.* takes the rest"))
    table.happen(Acted(table.hand.legal[0], by_bot=True))
    lowest = min(RANK[card] for card in table.hand.legal)
    table.hears(type="act")
    assert RANK[table.heard[0]["action"]] == lowest


def test_the_last_trick_can_be_looked_at(server, page):
    table = moments.first(lambda hand: len(hand.plays) == 9 and hand.to_act != 0)
    table.show(page, server)
    page.get_by_role("button", name="Last trick").click()
    winner = table.hand.plays[8][0]
    best = dict(table.hand.plays[4:8])[winner]
    expect(page.locator('dialog [data-best="true"]')).to_have_attribute("data-card", best)
    assert cards_in(page, "dialog") == [card for _, card in table.hand.plays[4:8]]
