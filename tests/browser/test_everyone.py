"""Everyone can play: by keyboard, by screen reader, and with nothing that axe-core objects to."""

import re

from playwright.sync_api import expect

from tarneeb.rules.cards import SUIT_NAMES
from tests.browser import moments
from tests.browser.axe import violations
from tests.browser.people import Guest, button, four_at_a_table
from tests.browser.screens import show

RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
GO = "path => { history.pushState(null, '', path); dispatchEvent(new PopStateEvent('popstate')) }"
# A screen reader speaks whatever is added to a live region.
LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        heard.push(...added.map((line) => line.textContent));
    }).observe(document.querySelector("[role=log][aria-live]"), { childList: true });
}"""
WATCH_MOTION = """() => {
    window.moved = new Set();
    const look = () => {
        for (const { effect } of document.getAnimations()) {
            if (effect.getComputedTiming().duration > 0) moved.add(effect.target.outerHTML);
        }
        requestAnimationFrame(look);
    };
    look();
}"""


def in_sheet(page, *taps):
    for tap in taps:
        page.locator(tap).first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    found = [f"{taps[-1]}, {fault}" for fault in violations(page)]
    page.keyboard.press("Escape")
    return found


def test_axe_notices_a_button_with_no_name(server, new_page):
    page = new_page()
    page.goto(server.url)
    expect(page.locator(".play-now")).to_be_visible()
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [found.split(", ")[:2] for found in violations(page)] == [
        ["ar", "button-name"],
        ["en", "button-name"],
    ]


def test_axe_finds_nothing_on_the_way_to_a_table(server, new_page):
    page = Guest(server).browse(new_page(reduced_motion="reduce"))
    expect(page.locator(".play-now")).to_be_visible()
    found = violations(page)
    found += in_sheet(page, ".home-corners .icon-button")
    found += in_sheet(page, ".home-options", "dialog summary")
    found += in_sheet(page, ".home-others button")
    for path, showing in {"/rules/400": ".guide-values", "/nowhere": ".message-page h1"}.items():
        page.evaluate(GO, path)
        expect(page.locator(showing)).to_be_visible()
        found += violations(page)

    table, (host, *others) = four_at_a_table(server)
    others[-1].send(type="leave")
    page = host.browse(new_page(reduced_motion="reduce"), f"/t/{table}")
    expect(page.locator(".room-vacant")).to_have_count(1)
    found += violations(page)
    for opener in ['[data-seat="1"] button', ".room-terms .link", ".invite-qr"]:
        found += in_sheet(page, opener)
    assert not found, "\n".join(found)


def test_axe_finds_nothing_at_the_table(server, new_page):
    page, found = new_page(reduced_motion="reduce"), []
    for screen in [
        "hint, auction",
        "naming trump",
        "Egyptian, hint",
        "Egyptian, whole auction",
        "Egyptian, play",
        "dimmed card",
        "away and minded",
        "own bids, thrown in",
        "watching own bids",
        "watching the end",
        "practice, the end",
        "end of a hand",
    ]:
        show(screen, page, server)
        found += [f"{screen}, {fault}" for fault in violations(page)]
    found += in_sheet(page, ".deal-check button")

    page.set_viewport_size({"width": 1366, "height": 768})
    table = moments.hands_played(2).deal().play_until(lambda hand: len(hand.plays) == 6)
    table.watched_by(2, ["Hadi"]).show(page, server)
    found += violations(page) + in_sheet(page, ".last-trick-button") + in_sheet(page, ".bar-menu")
    for icon in ["score-pad", "eye", "learn", "keyboard", "leave"]:
        found += in_sheet(page, ".bar-menu", f"dialog button:has(.icon-{icon})")
    assert not found, "\n".join(found)


def test_a_whole_game_by_keyboard_alone(server, new_page):
    guest, page = Guest(server), new_page(reduced_motion="reduce")
    table = guest.open_table(["me", "easy", "easy", "easy"], pace="instant", target=31)
    guest.join(table)
    guest.browse(page, f"/t/{table}")
    press = page.keyboard.press

    def reach(wanted, key="Tab"):
        expect(wanted).to_be_enabled()
        for _ in range(40):
            if wanted.evaluate("wanted => wanted === document.activeElement"):
                return
            press(key)
        raise AssertionError(f"{key} never reaches {wanted}")

    def over(state):
        return state["status"] == "finished"

    reach(button(page, re.compile("^Start")))
    press("Enter")
    while not over(state := guest.until(lambda s: over(s) or (s["view"] and s["view"]["legal"]))):
        view = state["view"]
        if view["phase"] == "bid":
            # The highest bid, which soon gives the game away.
            expect(page.locator(f'[data-ply="{state["ply"]}"] .pad :focus')).to_be_attached()
            if "13" in view["legal"]:
                reach(button(page, "13"), "ArrowLeft")
                press("Enter")
            press("Enter")
        elif view["phase"] == "trump":
            expect(page.locator(".pad-suits :focus")).to_be_attached()
            press("Enter")
            press("Enter")
        elif len(view["legal"]) > 1:
            offered = f'[data-ply="{state["ply"]}"] [data-offer="playable"]:focus'
            expect(page.locator(offered)).to_be_attached()
            press("End")
            press("Enter")
        guest.until(lambda later, ply=state["ply"]: later["ply"] > ply)

    expect(button(page, "Rematch")).to_be_focused()
    press("m")
    reach(page.get_by_role("dialog").get_by_role("button", name="Score sheet"))
    press("Enter")
    expect(page.get_by_role("dialog").locator("tbody tr")).to_have_count(len(state["sheet"]))
    press("Escape")
    expect(button(page, "Rematch")).to_be_focused()
    press("Enter")
    guest.until(lambda later: later["game"] != state["game"])


def test_a_screen_reader_hears_the_game_and_can_ask_for_the_state(server, new_page):
    page = new_page(reduced_motion="reduce")
    table = moments.first(lambda hand: hand.to_act == 1 and not hand.calls, scores=(15, -8))
    table.deaf = True
    table.show(page, server)
    page.evaluate(LISTEN)

    def hear(*actions):
        for action in actions:
            table.play(action).shown()
        return [re.sub("[\u2068\u2069]", "", line) for line in page.evaluate("heard.splice(0)")]

    def lay():
        card = table.hand.legal[0]
        return card, f"{RANK_NAMES.get(card[1], card[1])} of {SUIT_NAMES[card[0]]}"

    assert hear("8") == ["Samir: 8", "Layla\N{RIGHT SINGLE QUOTATION MARK}s turn"]
    assert hear("pass", "pass")[-2:] == ["Abu Ziad: Pass", "Your turn. Bid 9 or more, or pass"]
    assert "Trump: hearts" in hear("pass", "H")
    for name in ["Samir", "Layla", "Abu Ziad"]:
        card, spoken = lay()
        assert hear(card)[0].lower() == f"{name}: {spoken}".lower()

    page.keyboard.press("s")
    answer = page.locator(".read-answer")
    expect(answer).to_have_text(
        re.compile(
            rf"^Your turn\..*On the table: .*{spoken}\. Trump: hearts\. Winning bid: .Samir.: 8\. "
            r"Tricks: Us 0 of 6, Them 0 of 8\. Score: Us 15, Them .8$",
            re.IGNORECASE,
        )
    )
    page.keyboard.press("r")
    expect(answer).to_have_text(re.compile(r"^Your cards: (\w+ of \w+(, |$)){13}"))

    heard = hear(lay()[0])
    winner = ["You", "Samir", "Layla", "Abu Ziad"][table.hand.to_act]
    assert heard[0].endswith(f"Trick to {winner}")


def test_nothing_moves_when_motion_is_reduced(server, new_page):
    moved = {}
    for motion in ("no-preference", "reduce"):
        page = new_page(reduced_motion=motion)
        table = moments.first(lambda hand: len(hand.plays) == 51).show(page, server)
        page.evaluate(WATCH_MOTION)
        moments.played_out(table).shown()
        page.locator(".bar-menu").click()
        table.deal().shown()
        moved[motion] = page.evaluate("[...moved]")
    assert moved["no-preference"]
    assert moved["reduce"] == []
