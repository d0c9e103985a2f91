"""Every screen of the table, at five sizes, in both languages, with the longest names."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import moments
from tests.browser.staged import PLAYERS

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1366, 768)]
WIDEST, ARABIC = "W" * 16, "عبدالرحمن الشيشي"
FAULTS = Path(__file__).with_name("table_layout.js").read_text(encoding="utf-8")
LOW = (-24, -18, 38, -30)


def later_trick(preset="classic"):
    return moments.first(lambda hand: len(hand.plays) == 7 and hand.to_act != 0, preset)


def bids_made(dealer):
    def reached(hand):
        return hand.deal.dealer == dealer and hand.to_act == 0

    return moments.first(reached, "syrian41", scores=LOW)


# Each is a staged table, and what to tap once it is shown.
SCREENS = {
    "auction": (lambda: moments.my_bid(clock=30), [".pad-key:enabled"]),
    "naming trump": (moments.my_trump, [".pad-key"]),
    "my card": (lambda: moments.my_card(scores=(-38, -27)), []),
    "dimmed card": (moments.my_card, ['[data-offer="dimmed"] >> nth=-1']),
    "their card": (later_trick, []),
    "last trick": (later_trick, [".tool"]),
    "menu": (later_trick, [".bar-menu"]),
    "claim": (lambda: moments.sure_of_the_rest(0), []),
    "claimed": (lambda: moments.claimed_by(1), []),
    "thrown in": (moments.thrown_in, []),
    "end of a hand": (lambda: moments.hands_played(6), []),
    "score sheet": (lambda: moments.hands_played(4), [".bar-score"]),
    "kaboot": (moments.kaboot, []),
    "end of the game": (moments.game_over, []),
    "own bids": (lambda: moments.my_bid("syrian41", scores=LOW), [".pad-key:enabled"]),
    "own bids, dealer aside": (lambda: bids_made(dealer=3), []),
    "own bids, dealer across": (lambda: bids_made(dealer=2), []),
    "own bids, my card": (lambda: moments.my_card("syrian41", scores=LOW), []),
    "own bids, their card": (lambda: later_trick("400"), []),
    "own bids, thrown in": (lambda: moments.thrown_in("syrian41"), []),
    "own bids, end of a hand": (
        lambda: moments.hands_played(3, "syrian41-transfer", scores=LOW),
        [],
    ),
    "own bids, score sheet": (lambda: moments.hands_played(3, "400"), [".bar-score"]),
    "own bids, end of the game": (lambda: moments.game_over("400"), []),
    "away and minded": (lambda: moments.troubled(moments.my_card("syrian41")), []),
    "Arabic names": (lambda: later_trick("syrian41"), []),
    "Arabic names, the end": (lambda: moments.game_over("400"), []),
    "blind": (lambda: moments.blind(later_trick()), []),
    "watching": (lambda: moments.watched(moments.my_card(scores=(-38, -27))), []),
    "watching own bids": (lambda: moments.watched(moments.my_card("syrian41")), []),
    "watching the end": (lambda: moments.watched(moments.game_over()), []),
}


def faults_everywhere(page):
    # Boxes are all that is measured, and painting them at every size takes most of the time.
    page.evaluate("document.body.style.opacity = 0")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for _ in range(2):
            language = page.locator("html").get_attribute("lang")
            yield from (f"{width}x{height}, {language}: {fault}" for fault in page.evaluate(FAULTS))
            # The switch is in the bar only on a desktop, and a sheet may be over it.
            page.evaluate("document.querySelector('.bar-language').click()")
            expect(page.locator("html")).not_to_have_attribute("lang", language)


def test_nothing_scrolls_overlaps_or_is_cut_off(server, new_page):
    page = new_page(reduced_motion="reduce")
    found = []
    for screen, (stage, taps) in SCREENS.items():
        table = stage()
        table.names = dict.fromkeys(PLAYERS, ARABIC if "Arabic names" in screen else WIDEST)
        table.deaf = True
        table.show(page, server)
        for tap in taps:
            page.locator(tap).first.click(position={"x": 15, "y": 20})
        found += [f"{screen}, {fault}" for fault in faults_everywhere(page)]
    assert not found, "\n".join(found)


def test_the_layout_check_notices_a_covered_card(server, new_page):
    page = new_page(reduced_motion="reduce")
    moments.my_card().show(page, server)
    page.locator('.player[data-place="left"]').evaluate("seat => seat.style.translate = '70px'")
    assert any("overlaps <card>" in fault for fault in page.evaluate(FAULTS))


def test_a_notice_covers_nothing_and_moves_none_of_my_cards(server, new_page):
    page = new_page(reduced_motion="reduce")
    found = []
    for screen in ["auction", "my card", "own bids", "own bids, my card", "end of a hand"]:
        table = SCREENS[screen][0]()
        table.names, table.away, table.deaf = dict.fromkeys(PLAYERS, WIDEST), {"left"}, True
        table.show(page, server)
        tray = page.locator(".tray").bounding_box()
        table.socket.send(json.dumps({"type": "asking", "seats": [[3, "id", "Abu Ziad"]]}))
        expect(page.locator(".page-notice")).to_be_visible()
        assert page.locator(".tray").bounding_box() == tray
        found += [f"{screen}, {fault}" for fault in faults_everywhere(page)]
    assert not found, "\n".join(found)
