"""The course of a hand: bidding, being thrown in, the end, and who is at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import moments
from tests.browser.seated import answer
from tests.browser.staged import PLAYERS, Staged


@pytest.fixture
def page(new_page):
    return new_page()


def test_a_bid_is_chosen_then_confirmed_and_the_tab_shows_my_turn(server, page):
    table = moments.my_bid().show(page, server)
    expect(page).to_have_title(re.compile("Your turn"))
    expect(page.locator(".pad-key:enabled")).to_have_text(list(table.hand.legal[1:]))
    expect(page.locator(".pad-confirm")).to_be_disabled()
    page.get_by_role("button", name="12", exact=True).click()
    expect(page.locator(".pad-confirm")).to_have_text("Bid 12")
    assert table.heard == []
    page.locator(".pad-confirm").click()
    table.hears(type="act", action="12")
    expect(page).not_to_have_title(re.compile("Your turn"))


def test_a_dealer_who_must_bid_cannot_pass(server, page):
    table = moments.first(lambda hand: hand.deal.dealer == 0, all_pass="dealer_bids")
    table.play("pass", "pass", "pass").show(page, server)
    expect(page.locator(".my-prompt")).to_have_text("Bid 7 or more")
    expect(page.get_by_role("button", name="Pass")).to_be_disabled()


def test_the_turned_card_and_the_trump_that_it_makes_are_shown(server, page):
    table = moments.my_bid("syrian41")
    assert table.hand.deal.turned == "D8"
    table.show(page, server)
    expect(page.locator(".plate").get_by_role("img", name="8 of diamonds")).to_be_visible()
    expect(page.locator(".plate-card .pip")).to_have_attribute("data-suit", "H")
    answer(page, "13")
    expect(page.locator(".my-row .tally")).to_contain_text("0 of 13")


@pytest.mark.parametrize(
    ("preset", "why"),
    [("classic", "All four passed"), ("syrian41", "The bids total 8, less than 11")],
)
def test_a_thrown_in_deal_is_explained_and_dealt_again(server, page, preset, why):
    table = moments.thrown_in(preset).show(page, server)
    expect(page.locator(".thrown-in")).to_contain_text(why)
    table.hears(type="ready", deal=2)
    table.deal()
    expect(page.locator(".thrown-in")).to_have_count(0)
    expect(page.locator(".hand-card")).to_have_count(13)


def test_a_kaboot_is_named_and_added_up(server, page):
    table = moments.kaboot().show(page, server)
    expect(page.locator(".verdict h1")).to_have_text("Kaboot!")
    expect(page.locator(".arithmetic-sum")).to_have_text(["0 + 16 = 16", "0 + 0 = 0"])
    expect(page.locator(".arithmetic")).to_contain_text("a kaboot, worth 16")
    page.get_by_role("button", name="Next hand").click()
    table.hears(type="ready", deal=2)
    expect(page.get_by_role("button", name="Waiting for the others")).to_be_disabled()


def test_a_failed_bid_is_added_up_only_once_the_last_trick_is_swept(server, page):
    table = Staged("classic-double", scores=(15, 11))
    table.play_until(lambda hand: hand.to_act == 0, lambda _: "pass").play("12")
    table.play_until(lambda hand: hand.phase == "trump", lambda _: "pass")
    table.play_until(lambda hand: len(hand.plays) == 51)
    remaining = table.hand.legal[0]
    table.deaf = True
    page.clock.install(time=0)
    table.show(page, server)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    table.play(remaining)
    expect(page.locator(".game")).to_have_attribute("data-stage", "rest")
    expect(page.locator(".arena [data-card]")).to_have_count(4)
    expect(page.locator(".bar-team b")).to_have_text(["15", "11"])

    page.clock.resume()
    minus = "\N{MINUS SIGN}"
    expect(page.locator(".verdict h1")).to_have_text("We went down")
    sums = [f"15 {minus} 24 = {minus}9", "11 + 24 = 35"]
    expect(page.locator(".arithmetic-sum")).to_have_text(sums)
    expect(page.locator(".bar-team b")).to_have_text([f"{minus}9", "35"])


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 14), ("reduce", 0)])
def test_cards_are_dealt_and_slide_unless_motion_is_reduced(server, new_page, motion, slides):
    page = new_page(reduced_motion=motion)
    table = moments.thrown_in().show(page, server)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.slides = 0;
        Element.prototype.animate = function (...how) {
            window.slides += 1;
            return animate.apply(this, how);
        };
    }""")
    table.deal().shown()
    table.play_until(lambda hand: hand.phase == "play").shown()
    table.play(table.hand.legal[0]).shown()
    assert page.evaluate("window.slides") == slides


def test_sounds_stop_when_muted(server, new_page):
    page = new_page(size=(820, 1180))
    table = moments.first(lambda hand: hand.phase == "play" and hand.to_act == 1)
    page.add_init_script("""AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    }""")
    table.show(page, server)
    page.evaluate("""() => {
        const start = AudioBufferSourceNode.prototype.start;
        window.sounds = 0;
        AudioBufferSourceNode.prototype.start = function (...when) {
            window.sounds += 1;
            return start.apply(this, when);
        };
    }""")
    page.locator(".arena").click()
    page.wait_for_function("() => window.audio?.state === 'running'")
    table.play(table.hand.legal[0]).shown()
    assert page.evaluate("window.sounds") == 1
    page.get_by_role("button", name="Turn sounds off").click()
    table.play(table.hand.legal[0]).shown()
    assert page.evaluate("window.sounds") == 1


def test_one_tap_takes_my_seat_back_from_a_bot(server, page):
    table = moments.troubled(moments.my_card(clock=60)).show(page, server)
    expect(page.locator('[data-place="left"]')).to_contain_text("Away")
    expect(page.locator('[data-place="top"]')).to_contain_text("Bot")
    expect(page.locator("[data-offer]")).to_have_count(0)
    page.get_by_role("button", name="Take over").click()
    expect(page.locator('[data-offer="playable"]')).to_have_count(len(table.hand.legal))


def test_the_clock_runs_from_the_states_arrival_whatever_the_phones_date(server, page):
    page.clock.set_fixed_time("2001-01-01")
    moments.my_card(clock=60).show(page, server)
    ring = page.locator(".my-seat .turn-ring circle").last
    left = "ring => ring.getAnimations().map(a => a.effect.getComputedTiming().endTime)"
    [ms] = ring.evaluate(left)
    assert 40_000 < ms < 61_000


def test_a_spectator_has_no_hand_and_sees_the_teams_by_name(server, page):
    moments.watched(moments.my_card()).show(page, server)
    expect(page.locator(".watching-pair")).to_have_text(
        [re.compile("Nour.* and .*Layla"), re.compile("Samir.* and .*Abu Ziad")]
    )
    expect(page.locator(".arena [data-card]")).to_have_count(3)
    expect(page.locator(".hand, .pad")).to_have_count(0)
    expect(page.locator(".game-bar")).not_to_contain_text("Us")


@pytest.mark.parametrize("taps", [["Home"], ["Menu", "Go home"]])
def test_going_home_after_a_game_with_people_gives_up_my_seat(server, page, taps):
    table = moments.game_over().show(page, server)
    for name in taps:
        page.get_by_role("button", name=name, exact=True).click()
    expect(page).to_have_url(f"{server.url}/")
    table.hears(type="leave")


def test_i_am_you_among_the_winners(server, page):
    table = moments.game_over()
    table.viewer = PLAYERS[table.table.game.winner]
    table.show(page, server)
    expect(page.locator(".verdict-winners")).to_contain_text("Winners: You and")


def test_how_it_works_stays_open_through_the_next_deal(server, page):
    table = moments.hands_played(1).show(page, server)
    page.get_by_role("button", name="How it works").click()
    explained = page.get_by_role("dialog").text_content()
    table.deal().shown()
    assert page.get_by_role("dialog").text_content() == explained
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_failed_13_and_a_loss_far_below_zero_are_explained(server, new_page):
    def bids_13(view):
        return "13" if view.phase == "bid" else view.legal[0]

    rules = {"double_defenders_on_13": True, "lose_at_minus_target": True}
    table = Staged(scores=(-30, -30), **rules).play_until(
        lambda hand: hand.phase == "over", bids_13
    )
    page = new_page(reduced_motion="reduce")
    table.show(page, server)
    expect(page.locator(".arithmetic-remark")).to_have_text(
        [
            "A failed bid of 13 costs 16 at this table.",
            "Against a failed 13, each trick counts twice.",
            "A team that falls to minus 41 loses the game.",
        ]
    )


def test_syrian_41_says_how_the_turned_card_gives_trump(server, new_page):
    page = new_page(reduced_motion="reduce")
    moments.my_bid("syrian41").show(page, server)
    expect(page.locator(".plate")).to_contain_text("The other suit of the turned card’s colour")
