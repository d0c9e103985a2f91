"""Asking about a hand from real life, with a real coach."""

import re

import pytest
from playwright.sync_api import expect

from tarneeb.rules.notation import read_hand
from tests.browser.axe import assert_accessible
from tests.browser.people import button, hand
from tests.browser.test_page_layout import assert_fits
from tests.reviewing import ONE_WORKER, await_coach
from tests.serving import Server

CARDS = read_hand("84.K73.J852.Q964")
LINK = f"/position?preset=classic&dealer=2&hand={''.join(CARDS)}&actions=7_pass_pass_pass_S_HA"


@pytest.fixture(scope="module")
def coached(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('position') / 'tarneeb.db'}"
    with Server(url, env=ONE_WORKER) as server:
        yield await_coach(server)


def card(page, name):
    return page.locator(f'main [data-card="{name}"]')


def enter(page, *actions):
    for action in actions:
        told = page.locator(".position-story td:not(:empty), .position-summary dd")
        before = told.count()
        page.locator(f'main [data-card="{action}"], main [data-action="{action}"]').click()
        expect(told).to_have_count(before + 1)


def test_a_hand_is_tapped_in_ranked_shared_and_played_out(coached, new_page):
    page = new_page(size=(320, 568), reduced_motion="reduce")
    page.goto(f"{coached.url}/learn")
    page.get_by_role("link", name="Ask about a hand").click()
    page.get_by_role("radio", name="Partner").check()
    page.get_by_role("textbox", name="Them").fill("١٢")
    button(page, "Them: below zero").click()
    for name in CARDS[:-1]:
        card(page, name).click()
    page.reload()
    expect(button(page, "12 of 13 cards")).to_be_disabled()
    card(page, CARDS[-1]).click()
    expect(card(page, "SA")).to_be_disabled()
    assert_accessible(page)
    button(page, "Next").click()

    enter(page, "7", "pass", "pass", "pass", "S")
    expect(page.get_by_role("heading", name="What did Left play?")).to_be_visible()
    expect(card(page, "HK")).to_be_disabled()
    enter(page, "H2")
    button(page, "Undo").click()
    expect(page.locator(".position-story tbody").last).to_be_empty()
    enter(page, "HA")
    button(page, "Ask the coach").click()
    options = page.locator(".position-ranking li")
    expect(options).to_have_count(3)
    expect(options.last).to_contain_text("already beats")
    assert "scores=0_-12" in page.url
    assert_accessible(page)

    friend = new_page(reduced_motion="reduce")
    friend.goto(page.url)
    expect(friend.locator(".position-ranking li")).to_have_text(options.all_text_contents())
    button(friend, "Play it out").click()
    assert hand(friend) == sorted(CARDS)
    expect(friend.locator('.arena [data-card="HA"]')).to_be_visible()
    button(friend, "Back to the coach").click()
    expect(friend).to_have_url(page.url)


def test_an_ending_is_solved_card_by_card(coached, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{coached.url}/position")
    page.get_by_role("radio", name="An ending").check()
    page.get_by_role("radio", name="no-trump").check()
    page.get_by_role("group", name="Who leads?").get_by_role("radio", name="Partner").check()
    for seat, cards in enumerate(["SA SQ", "S4 S3", "S6 S5", "SK SJ"]):
        expect(button(page, "Give all four the same number of cards")).to_be_disabled()
        page.get_by_role("group", name="The cards of").get_by_role("radio").nth(seat).check()
        for name in cards.split():
            card(page, name).click()
    assert_fits(page, ".position-cards")
    button(page, "Next").click()
    expect(page.get_by_text("With the best play, we take 2 of the 2.")).to_be_visible()
    enter(page, "S5", "SJ")
    expect(page.locator(".position-solution small")).to_have_text(["2 of 2", "1 of 2"])
    assert_accessible(page)


@pytest.mark.parametrize("language", ["en", "ar"])
def test_every_step_fits(coached, new_page, language):
    page = new_page(language, reduced_motion="reduce")
    egyptian = f"/position?preset=egyptian&redouble=true&dealer=1&hand={''.join(CARDS)}"
    for link, showing in [
        ("/position?preset=syrian41", ".position-cards"),
        (LINK, ".position-ranking"),
        (f"{egyptian}&actions=12NT_double", ".position-ranking"),
    ]:
        page.goto(coached.url + link)
        assert_fits(page, showing)


def test_an_impossible_link_says_why_and_undo_goes_back_to_the_fault(server, new_page):
    page = new_page()
    page.goto(f"{server.url}{LINK}_S4_H2_H5")
    expect(page.get_by_role("alert")).to_contain_text("does not follow suit")
    expect(page.locator(".position-story td:not(:empty)")).to_have_count(5)
    button(page, "Drop the last 3").click()
    expect(page).to_have_url(re.compile("actions=7_pass_pass_pass_S_HA$"))
    expect(page.get_by_role("heading", name="Your card")).to_be_visible()


def test_back_a_change_of_game_and_a_new_start_lose_nothing(server, new_page):
    page = new_page(reduced_motion="reduce")
    story = page.locator(".position-story td:not(:empty)")
    page.goto(f"{server.url}/learn")
    page.goto(f"{server.url}{LINK}_H3")
    button(page, "Change the cards or the score").click()
    page.get_by_role("button", name=re.compile("^Tarneeb")).click()
    for game in ("400", "Tarneeb"):
        page.get_by_role("dialog").get_by_role("radio", name=re.compile(f"^{game}")).check()
    button(page, "Done").click()
    page.go_back()
    expect(story).to_have_count(6)

    page.goto(f"{server.url}/position")
    expect(story).to_have_count(6)
    button(page, "New").click()
    expect(button(page, "0 of 13 cards")).to_be_visible()
    page.go_back()
    expect(story).to_have_count(6)


def test_without_a_coach_or_a_connection_the_page_says_so_and_loses_nothing(server, new_page):
    new_page.expect_errors("status of 503", "ERR_INTERNET_DISCONNECTED")
    page = new_page()
    page.goto(server.url + LINK)
    expect(page.get_by_role("alert")).to_contain_text("without a coach")
    page.context.set_offline(True)
    card(page, "H3").click()
    expect(button(page, "Try again")).to_be_visible()
    page.context.set_offline(False)
    button(page, "Try again").click()
    expect(page.get_by_role("heading", name="What did Right play?")).to_be_visible()
