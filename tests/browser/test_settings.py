"""What the settings change at the table, and the screen that stays on."""

import re

from playwright.sync_api import expect

from tarneeb.rules.cards import RANK
from tests.browser import moments
from tests.browser.people import button
from tests.browser.seated import cards_in, held, tap

PHONE = """
window.buzzes = 0;
navigator.vibrate = () => (window.buzzes += 1);
window.locks = 0;
navigator.wakeLock.request = async () => {
    let held = true;
    window.locks += 1;
    return { release: async () => { window.locks -= held; held = false; } };
};
"""


def switch(page, name, role="switch"):
    button(page, "Menu").click()
    button(page, "Settings").click()
    page.get_by_role(role, name=name).click()
    page.keyboard.press("Escape")


def test_each_setting_shows_at_the_table_and_is_remembered(server, new_page):
    page = new_page(reduced_motion="reduce")
    table = moments.my_card(scores=(15, -8))
    table.names["left"] = "Abu 7"
    table.show(page, server)

    def look():
        cards = cards_in(page, ".hand")
        inks = "cards => new Set(cards.map(card => getComputedStyle(card).color)).size"
        spades = [RANK[card] for card in cards if card[0] == "S"]
        assert len(spades) > 1
        return {
            "colours": page.locator(".hand .card").evaluate_all(inks),
            "width": round(held(page, cards[0]).bounding_box()["width"]),
            "low first": spades == sorted(spades),
            "score": page.locator(".bar-team b").first.text_content(),
        }

    assert look() == {"colours": 2, "width": 66, "low first": False, "score": "15"}
    for name in ["Four-colour deck", "Larger cards", "Two taps", "Arabic-Indic digits"]:
        switch(page, name)
    switch(page, "Low cards first", "radio")
    changed = {"colours": 4, "width": 79, "low first": True, "score": "١٥"}
    assert look() == changed
    page.reload()
    table.shown()
    assert look() == changed
    figures = page.locator(".game-bar, .plate").all_inner_texts()
    assert not re.search("[0-9]", "".join(figures))
    expect(page.locator('[data-place="left"] .player-name')).to_have_text("Abu 7")

    card = table.hand.legal[0]
    tap(page, card)
    expect(page.locator(".my-prompt")).to_have_text("Tap it again to play it")
    assert table.heard == []
    tap(page, card)
    table.hears(action=card)


def test_the_phone_buzzes_on_my_turn_only_if_asked_to(server, new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(PHONE)
    table = moments.first(lambda hand: hand.phase == "play" and hand.to_act == 3)
    table.show(page, server)
    page.locator(".arena").click()

    def play_until(seat):
        table.play_until(lambda hand: hand.to_act == seat).shown()
        expect(page).to_have_title(re.compile("^●" if seat == 0 else "^[^●]"))
        return page.evaluate("buzzes")

    assert play_until(0) == 0
    switch(page, "Buzz on my turn")
    assert play_until(3) == 1  # To show what it feels like.
    assert play_until(0) == 2


def test_the_screen_is_kept_on_while_a_game_is_in_sight(server, new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(PHONE)
    table = moments.first(lambda hand: hand.phase == "play", target=31).show(page, server)
    page.wait_for_function("() => locks === 1")
    for hidden in (True, False):
        page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        page.wait_for_function(f"() => locks === {int(not hidden)}")
    table.socket, socket = None, table.socket
    table.play_until(lambda _: table.table.status == "finished")
    socket.send(table.state())
    page.wait_for_function("() => locks === 0")
