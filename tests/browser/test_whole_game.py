"""Games on the real server. A second socket reads each seat's view; every move is a tap."""

import re

import pytest
from playwright.sync_api import expect

from tarneeb.records.views import read_view
from tests.browser.seated import answer, cards_in, remember, sign_in
from tests.playing import NORMAL, Guest


def take_turn(page, state):
    """A card that is the only legal one is left for the page to play."""
    view = read_view(state["view"])
    if view.phase != "play" or len(view.legal) > 1:
        expect(page.locator(".game")).to_have_attribute("data-ply", str(state["ply"]))
        answer(page, NORMAL.choose(view))


def written(score):
    return str(score).replace("-", "\N{MINUS SIGN}")


@pytest.mark.parametrize("preset", ["classic", "syrian41", "egyptian"])
def test_a_whole_game_against_bots_and_a_rematch(server, new_page, preset):
    guest, page = Guest(server), new_page(reduced_motion="reduce")
    table = guest.open_table(rules={"preset": preset, "target": 31})
    socket = guest.join(table)
    socket.send("start")
    sign_in(page, guest)
    page.goto(f"{server.url}/t/{table}")

    def over(state):
        return state["status"] == "finished"

    while not over(state := socket.until(lambda s: over(s) or (s["view"] and s["view"]["legal"]))):
        take_turn(page, state)
        socket.until(lambda later, ply=state["ply"]: later["ply"] > ply)

    result = state["result"]
    expect(page.locator(".verdict h1")).to_have_text(
        ["We won the game", "They won the game"][result["winner"]]
    )
    expect(page.locator(".deal-check")).to_have_attribute("data-verdict", "verified")
    page.locator(".bar-score").click()
    sheet = page.get_by_role("dialog")
    ours_first = result["totals"][0::2] + result["totals"][1::2]
    expect(sheet.locator("tfoot td")).to_have_text([written(total) for total in ours_first])
    expect(sheet.locator("tbody tr")).to_have_count(len(state["sheet"]))
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Rematch").click()
    expect(page.locator(".hand-card")).to_have_count(13)
    assert socket.until(lambda later: not over(later))["game"] != state["game"]
    socket.close()


def test_four_browsers_play_a_hand_and_one_reloads_in_mid_trick(server, new_page):
    names = ["Lina", "عمر", "<b>Maya</b>", "Sami"]
    guests = [Guest(server, name) for name in names]
    table = guests[0].open_table(["me", "open", "open", "open"], pace="fast")
    sockets = [guest.join(table) for guest in guests]
    for seat in (1, 2, 3):
        sockets[seat].send("sit", seat=seat)
        sockets[seat].settle()
    sockets[0].send("start")
    pages = [new_page(reduced_motion="reduce") for _ in guests]
    remember(pages[0], "settings", {"speed": "fast"})  # The host's speed sets the pace.
    for page, guest in zip(pages, guests, strict=True):
        sign_in(page, guest)
        page.goto(f"{server.url}/t/{table}")
    expect(pages[0].locator('[data-place="top"] .player-name')).to_have_text(names[2])
    expect(pages[1].locator('[data-place="right"] .player-name')).to_have_text(names[2])

    state, reloaded = sockets[0].until(lambda s: s["view"]), False
    while (seat := state["view"]["to_act"]) is not None:
        page, ply = pages[seat], state["ply"]
        mine = sockets[seat].until(lambda s, ply=ply: s["view"] and s["ply"] >= ply)
        view = mine["view"]
        if mine["ply"] == ply:
            if not reloaded and len(view["plays"]) % 4 > 1 and len(view["legal"]) > 1:
                reloaded = True
                page.reload()
                expect(page.locator(".hand-card")).to_have_count(len(view["hand"]))
                assert sorted(cards_in(page, ".hand")) == sorted(view["hand"])
                assert cards_in(page, ".arena") == list(dict(read_view(view).trick).values())
            if view["phase"] == "bid":
                answer(page, "pass" if view["calls"] else "7")
            else:
                take_turn(page, mine)
        state = sockets[0].until(lambda later, ply=ply: later["ply"] > ply)

    assert reloaded
    totals = [written(total) for total in state["result"]["totals"]]
    for seat, page in enumerate(pages):
        expect(page.locator(".bar-team b")).to_have_text(totals[:: -1 if seat % 2 else 1])
    # The next deal comes by itself after eight seconds.
    for page in pages:
        expect(page.locator(".hand-card")).to_have_count(13)
    assert len({card for page in pages for card in cards_in(page, ".hand")}) == 52
    for socket in sockets:
        socket.close()


def test_going_home_keeps_my_seat_and_leaving_gives_it_to_a_bot(server, new_page):
    guest, page = Guest(server), new_page(reduced_motion="reduce")
    table = guest.open_table(pace="normal")
    socket = guest.join(table)
    socket.send("start")
    sign_in(page, guest)
    page.goto(f"{server.url}/t/{table}")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Fast").click()
    socket.until(lambda state: state["pace"] == "fast")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Go home").click()
    expect(page).to_have_url(f"{server.url}/")
    page.go_back()
    expect(page.locator(".hand-card")).to_have_count(13)

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name=re.compile("Leave the game")).click()
    page.get_by_role("button", name="Leave the game", exact=True).click()
    expect(page).to_have_url(f"{server.url}/")
    assert socket.until(lambda state: state["you"] is None)["seats"][0]["bot"]
    socket.close()
