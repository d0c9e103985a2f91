"""From the table to a review, from practice back to one, and away after a game."""

import re

import pytest
from playwright.sync_api import expect

from tarneeb.tables.dealing import begin_game
from tests.browser import moments
from tests.browser.people import button, navigate
from tests.browser.seated import answer, remember, sign_in
from tests.playing import Guest


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def test_a_hand_a_game_and_each_row_lead_to_their_review(server, page):
    review = page.get_by_role("link", name="Review", exact=True)
    table = moments.hands_played(2).show(page, server)
    game = f"/review/{table.table.game_id}"
    expect(review).to_have_attribute("href", f"{game}?hand=2&seat=0")
    expect(review).to_have_attribute("target", "_blank")  # The others are not left waiting.
    page.locator(".bar-score").click()
    row = page.get_by_role("dialog").get_by_role("link", name="Review hand 1")
    expect(row).to_have_attribute("href", f"{game}?hand=1&seat=0")

    table = moments.game_over().show(page, server)
    expect(review).to_have_attribute("href", f"/review/{table.table.game_id}?seat=0")


def test_a_practice_table_says_so_starts_again_and_leads_back(server, page):
    table = moments.practised(moments.my_card()).show(page, server)
    note = page.get_by_text("It counts for nothing")
    expect(note).to_be_visible()
    expect(page.locator(".game-bar .bar-target")).to_have_text("Practice")
    answer(page, table.hand.legal[0])
    expect(note).to_have_count(0)
    moments.played_out(table).shown()
    button(page, "Try again").click()
    expect(page.locator(".hand-card")).to_have_count(13)
    expect(page.locator(".arena [data-card]")).to_have_count(3)

    behind = {"table": page.url.rsplit("/", 1)[1], "review": "/review?hand=2&step=9"}
    remember(page, "practice", behind)
    page.reload()
    button(page, "Back to the coach").click()
    expect(page).to_have_url(re.compile("/review"))


def test_a_practice_deal_that_is_thrown_in_can_be_tried_again(server, page):
    table = moments.practised(moments.first(lambda hand: hand.to_act == 0 and not hand.calls))
    table.play(*["pass"] * 4).show(page, server)
    button(page, "Try again").click()
    expect(button(page, "Pass")).to_be_enabled()


def test_back_after_a_game_gives_up_my_seat_and_a_reload_does_not(server, page):
    host, friend = Guest(server), Guest(server)
    rules = {"preset": "classic", "target": 31}
    table = host.open_table(["me", "easy", "open", "easy"], rules=rules)
    sockets = [host.join(table), friend.join(table)]
    sockets[1].send("sit")
    sockets[1].settle()
    sockets[0].send("start")
    finish(sockets)

    page.goto(f"{server.url}/rules")  # Where the link was found.
    sign_in(page, friend)
    page.goto(f"{server.url}/t/{table}")
    expect(button(page, "Rematch")).to_be_visible()
    page.reload()
    expect(button(page, "Rematch")).to_be_visible()
    assert not sockets[0].settle()["seats"][2]["bot"]
    navigate(page, "back")
    expect(page).to_have_url(f"{server.url}/rules")
    sockets[0].until(lambda state: state["seats"][2]["bot"])
    for socket in sockets:
        socket.close()


def finish(sockets):
    state = sockets[0].until(lambda state: state["view"])
    while state["status"] != "finished":
        ply, seat = state["ply"], state["view"]["to_act"]
        if seat in (0, 2):
            sockets[seat // 2].until(lambda now, ply=ply: now["view"] and now["ply"] == ply)
            sockets[seat // 2].act()
        state = sockets[0].until(lambda now, seq=state["seq"]: now["seq"] > seq)


def test_back_in_the_middle_of_a_rematch_keeps_my_seat(server, page):
    page.goto(f"{server.url}/rules")
    table = moments.game_over().show(page, server)
    table.happen(*begin_game(table.table, table.random_hex)).shown()
    navigate(page, "back")
    expect(page).to_have_url(f"{server.url}/rules")
    assert table.heard == []
