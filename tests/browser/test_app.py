"""The installed app: its manifest, the offline page, and upgrades under a service worker."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.builds import BUILD, build_in, client_in, upgrade, with_worker
from tests.serving import Server, eventually


@pytest.mark.parametrize(("language", "name"), [("en", "Tarneeb"), ("ar", "طرنيب")])
def test_chromium_would_install_it_under_the_name_in_use(server, new_page, language, name):
    page = new_page(language)
    page.goto(server.url + "/rules")
    expect(page.locator("meta[name=apple-mobile-web-app-title]")).to_have_attribute("content", name)
    tools = page.context.new_cdp_session(page)
    read = tools.send("Page.getAppManifest")
    assert (read["errors"], read["manifest"]["name"]) == ([], name)
    obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}


def test_an_outage_is_explained_and_an_upgrade_leaves_nothing_stale(new_page, sqlite_url, tmp_path):
    client = client_in(tmp_path)
    new_page.expect_errors("net::ERR_", "404.*/assets/", "Refused to apply style")
    with Server(sqlite_url, env={"TARNEEB_CLIENT_DIR": str(client)}) as server:
        page = with_worker(new_page, server)
        left_open = page.context.new_page()
        left_open.goto(server.url)
        expect(left_open.locator(".play-now")).to_be_visible()
        old = build_in(client)
        assert page.evaluate(BUILD) == old

        server.stop()
        page.goto(server.url + "/rules")
        expect(page.locator(".rules-page")).to_be_visible()
        page.goto(server.url + "/learn")
        expect(page.get_by_role("heading")).to_have_text("Can’t reach the server")
        assert_accessible(page)
        page.context.set_offline(True)
        expect(page.get_by_role("heading")).to_have_text("You are offline")
        page.context.set_offline(False)

        new = upgrade(client)
        server.start()
        expect(page.locator(".learn-course")).to_be_visible()
        assert page.evaluate(BUILD) == new != old
        eventually(lambda: page.evaluate("caches.keys()") == [new])

        # Its build's files are gone from the server, so it fetches the new one.
        assert left_open.evaluate(BUILD) == old
        left_open.get_by_role("link", name="Me", exact=True).click()
        expect(left_open.get_by_text("Your rating")).to_be_visible()
        assert left_open.evaluate(BUILD) == new

        server.stop()
        page.reload()
        page.get_by_role("link", name="Open the score pad").click()
        expect(page.get_by_role("button", name="New score pad")).to_be_visible()
        assert page.evaluate(BUILD) == new
