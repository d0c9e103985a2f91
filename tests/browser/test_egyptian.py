"""What Egyptian Tarneeb and the rules that came with it add to the table and the score pad."""

import pytest
from playwright.sync_api import expect

from tarneeb.tables.events import Bot, Seated
from tests.browser import moments
from tests.browser.people import button
from tests.browser.seated import answer, choose
from tests.browser.test_everyone import LISTEN
from tests.browser.test_page_layout import assert_fits
from tests.browser.test_score_pad import ONWARD, expect_totals, press, save, spreadsheet, staged
from tests.pads import contract


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def test_a_bid_is_chosen_in_either_order_and_only_the_button_sends_it(server, page):
    table, confirm = moments.egyptian("7C pass 8H", dealer=0), page.locator(".pad-confirm")
    table.show(page, server)
    expect(page.locator('[data-key="7"]')).to_be_disabled()
    for key, reads in [
        ("S", "Bid 8 spades"),
        ("D", "Bid 9 diamonds"),
        ("8", "Choose a suit"),
        ("double", "Say “Double”"),
        ("10", "Choose a suit"),
        ("NT", "Bid 10 no-trump"),
    ]:
        choose(page, key)
        expect(confirm).to_have_text(reads)
    page.locator('[data-key="NT"]').dblclick()
    for key in ("10", "NT"):
        page.locator(f'[data-key="{key}"]').press("Enter")
    assert not any(message["type"] == "act" for message in table.heard)
    confirm.click()
    table.hears(type="act", action="10NT")


def test_after_a_pass_i_may_double_and_the_double_stays_in_sight_and_is_heard(server, page):
    table = moments.egyptian("").show(page, server)
    page.evaluate(LISTEN)
    answer(page, "pass")
    table.hears(type="act", action="pass")
    table.play("9H", "pass", "pass").shown()
    page.locator('[data-key="double"]').focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    table.hears(type="act", action="double")
    table.play("pass").shown()
    assert "9 hearts doubled" in " ".join(page.evaluate("heard"))

    table.play_until(lambda hand: len(hand.plays) == 5)
    page.reload()
    table.shown()
    expect(page.locator(".plate").get_by_role("img", name="doubled")).to_be_visible()
    for show in (page.locator("button.plate-card").click, lambda: page.keyboard.press("a")):
        show()
        calls = page.locator("dialog td")
        expect(calls).to_have_text(["Pass", "9", "Pass", "Pass", "Double", "Pass"])
        page.keyboard.press("Escape")
        expect(calls).to_have_count(0)


def test_a_weak_hand_is_thrown_in_and_no_trump_is_named(server, page):
    table = moments.my_weak_hand().show(page, server)
    answer(page, "redeal")
    expect(page.locator(".thrown-in")).to_contain_text("Your hand was too weak")

    table = moments.my_trump(no_trump=True).show(page, server)
    answer(page, "NT")
    table.hears(type="act", action="NT")
    expect(page.locator(".plate-card")).to_contain_text("NT")


def test_the_score_pad_keeps_doubles_and_weak_hands(server, page):
    staged(server, page, contract(0, 8, 9), preset="egyptian", redouble=True, weak_hand=True)
    page.locator(ONWARD).click()
    page.locator(".scorepad-hand input[type=radio]").nth(1).check()
    page.get_by_role("radio", name="Doubled", exact=True).check()
    press(page, 8, 7)
    page.reload()
    expect(page.get_by_role("radio", name="Doubled", exact=True)).to_be_checked()
    assert_fits(page, "dialog")
    save(page)
    expect_totals(page, 15, -16)

    page.locator(ONWARD).click()
    button(page, "Weak hand").click()
    expect(page.locator("tbody tr").last).to_contain_text("Weak hand")
    head, _, doubled, weak, *_ = spreadsheet(page)
    assert (doubled[head.index("Double")], "Weak hand" in weak) == ("2", True)


def test_a_tap_on_a_bots_call_says_what_it_promises(server, page):
    for table, says in [
        (moments.egyptian("7H pass 8H", dealer=0), ["Four or more", "for now", "partner’s suit"]),
        (moments.first(lambda hand: hand.deal.dealer == 0).play("7", "8"), ["little", "long suit"]),
    ]:
        table.happen(*(Seated(seat, Bot("expert")) for seat in (1, 2, 3))).show(page, server)
        for place, words in zip(["right", "top", "left"], says, strict=False):
            page.locator(f'[data-place="{place}"] .call').click()
            expect(page.locator(".toast")).to_contain_text(words)
