"""What a release kept in a browser still opens."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.people import hand
from tests.browser.saved_games import stored
from tests.browser.seated import cards_in
from tests.browser.test_offline import downloaded
from tests.released.kept import RELEASES, copy_of_database, having, read
from tests.serving import Server

INKS = "cards => new Set(cards.map(card => getComputedStyle(card).color)).size"


@pytest.mark.parametrize("release", RELEASES)
def test_the_seat_the_language_the_settings_and_the_pad_are_kept(release, new_page, tmp_path):
    facts, page = read(release, "facts"), new_page(reduced_motion="reduce")
    kept = json.dumps(read(release, "browser"))
    page.add_init_script(f"localStorage.length || Object.assign(localStorage, {kept})")
    with Server(copy_of_database(release, tmp_path)) as server:
        page.goto(f"{server.url}/t/{facts['table']}")
        cards = facts["state"]["view"]["hand"]
        expect(page.locator(".hand-card")).to_have_count(len(cards))
        assert sorted(cards_in(page, ".hand")) == sorted(cards)
        assert page.locator(".hand .card").evaluate_all(INKS) == len({c[0] for c in cards}) > 2
        expect(page.locator("html")).to_have_attribute("lang", "ar")
        page.goto(f"{server.url}/pad")
        expect(page.locator(f'a[href="/pad/{facts["pad"]}"]')).to_contain_text("15")
        page.close()


@pytest.mark.parametrize("release", having("offline"))
def test_an_offline_game_goes_on_and_a_finished_one_is_sent(release, new_page, sqlite_url):
    kept = read(release, "offline")
    with Server(sqlite_url) as server:
        page = downloaded(new_page, server)
        for key, value in kept["stored"].items():
            stored(page, key, value)
        page.goto(f"{server.url}/t/local-1")
        assert hand(page) == sorted(kept["hand"])
        page.goto(f"{server.url}/games")
        expect(page.get_by_text("Played offline")).to_have_count(1)
        page.close()
