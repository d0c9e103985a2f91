"""My games: the list, the figures, and downloading and erasing."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tarneeb import Record
from tarneeb.features.history.summaries import summary_of
from tarneeb.store.database import Database
from tests.browser.axe import assert_accessible
from tests.browser.people import Guest, button
from tests.past_games import begun, keep, keep_review, play
from tests.playing import HTTP
from tests.serving import eventually

DAY = 24 * 3600
SIDEWAYS = (
    "() => [...document.querySelectorAll('html, main')].some(e => e.scrollWidth > e.clientWidth)"
)


@pytest.fixture
def database(server):
    with closing(Database(server.database_url, beside_server=True)) as opened:
        yield opened


def stored(page):
    return page.evaluate("({...localStorage, ...sessionStorage})")


def test_games_are_listed_in_pages_and_summed_up(server, database, new_page):
    me, friend = Guest(server, "Nour"), Guest(server, "<b>" + "W" * 13)
    alone = play(begun([me.id, None, None, None]))
    together = play(begun([None, me.id, None, friend.id], preset="syrian41"), hands=2)
    ids = [keep(database, alone, at=day * DAY) for day in range(16)]
    latest = keep(database, together, at=20 * DAY, summed_up=False)
    summary = summary_of(alone.table, me.id)
    for game_id, lost in ((ids[3], 4.0), (ids[14], 1.0)):
        keep_review(database, game_id, alone.table.game, *summary.hands[0], lost)

    page = me.browse(new_page(size=(360, 640)))
    page.get_by_role("link", name="Me", exact=True).click()
    page.get_by_role("link", name="My games").click()
    rows = page.locator(".past-game")
    expect(rows).to_have_count(15)
    expect(rows.first).to_contain_text("Unfinished")
    expect(rows.first).to_contain_text(friend.name)
    scores = together.table.game.scores
    expect(rows.first.locator(".past-score")).to_have_text(
        [
            f"{score}{label}".replace("-", "\N{MINUS SIGN}")
            for score, label in [
                (scores[1], "You"),
                (scores[3], "Partner"),
                (max(scores[::2]), "Their best"),
            ]
        ]
    )
    expect(rows.nth(1).locator(".past-score b")).to_have_text(
        [str(score).replace("-", "\N{MINUS SIGN}") for score in summary.scores]
    )
    won, made, lost = page.locator(".games-figures button").all()
    theirs = summary_of(together.table, me.id)
    expect(won).to_contain_text(f"{16 * (summary.outcome == 'won')} of 16")
    expect(made).to_contain_text(
        f"{16 * summary.made + theirs.made} of {16 * summary.contracts + theirs.contracts}"
    )
    expect(lost.locator("b")).to_have_text("2.5")
    expect(lost).to_contain_text(f"2 of {16 * len(summary.hands) + 2} hands")
    expect(page.get_by_text("Only reviewed hands count")).to_be_visible()
    expect(page.get_by_role("img", name="over time: from 4.0 to 1.0")).to_be_visible()
    assert not page.evaluate(SIDEWAYS)
    assert_accessible(page)

    page.get_by_role("link", name="Older").click()
    expect(rows).to_have_count(2)
    expect(rows.last).to_have_attribute("href", f"/review/{ids[0]}?seat=0")
    page.get_by_role("link", name="Newer").click()
    expect(rows).to_have_count(15)
    new_page.expect_errors("/app/reviews")  # This server has no coach.
    rows.first.click()
    expect(page.locator(".review-controls")).to_be_visible()
    expect(page).to_have_url(re.compile(f"/review/{latest}"))
    expect(page.locator(".review-bar > a")).to_have_attribute("href", "/games")


def test_a_player_downloads_their_data_and_erases_it(server, database, new_page):
    me, page = Guest(server, "نور"), new_page()
    bench = play(begun([me.id, None, None, None]), hands=1)
    keep(database, bench)
    page.goto(server.url + "/games")
    expect(page.get_by_text("No games yet")).to_be_visible()
    assert stored(page) == {}, "looking makes no guest"
    assert_accessible(page)

    for key, value in {"me": {"id": me.id, "token": me.token}, "settings": {"muted": True}}.items():
        page.evaluate(f"text => localStorage['tarneeb.v1.{key}'] = text", json.dumps(value))
    page.goto(server.url)
    eventually(page.context.cookies)
    page.get_by_role("link", name="Me", exact=True).click()
    page.get_by_role("link", name="My games").click()
    with page.expect_download() as saved:
        button(page, "Download it").click()
    text = saved.value.path().read_text(encoding="utf-8")
    data = json.loads(text)
    assert (data["name"], data["browser"]["settings"]) == ("نور", {"muted": True})
    assert Record.loads(json.dumps(data["games"][0]["record"])).game == bench.table.game
    assert me.token not in text
    new_page.expect_errors("/app/reviews")  # This server has no coach.
    for encoding in ("utf-8", "utf-16"):
        page.get_by_role("link", name="Open a record").click()
        file = {"name": "mine.json", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        page.set_input_files("input[type=file]", file)
        button(page, re.compile("نور")).click()
        expect(page.locator(".review-controls")).to_be_visible()
        page.goto(server.url + "/games")

    button(page, "Erase it").click()
    assert_accessible(page)
    page.context.set_offline(True)
    new_page.expect_errors("ERR_INTERNET_DISCONNECTED")
    button(page, "Erase for good").click()
    expect(page.locator(".toast")).to_be_attached()
    assert me.token in stored(page)["tarneeb.v1.me"], "an erasure that failed can be tried again"
    page.context.set_offline(False)
    button(page, "Erase for good").click()
    button(page, "Home").click()
    page.get_by_role("link", name="Me", exact=True).click()
    page.get_by_role("link", name="My games").click()
    expect(page.get_by_text("No games yet")).to_be_visible()
    assert (stored(page), page.context.cookies()) == ({}, [])
    assert HTTP.get(
        f"{server.url}/app/me", headers={"Authorization": f"Bearer {me.token}"}
    ).is_error
