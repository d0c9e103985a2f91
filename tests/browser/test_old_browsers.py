"""What the oldest phones get. The lint checks which features the styles and scripts use."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import Guest, button, play_now
from tests.playing import HTTP

CHROME = "Mozilla/5.0 (Linux; Android 7.0) Chrome/{}.0.1.1 Mobile Safari/537.36"
SAFARI_14 = "CSS.supports = () => false"
SAFARI_15 = """
    delete Array.prototype.at, delete Array.prototype.findLast, delete AbortSignal.timeout;
    delete HTMLDialogElement.prototype.showModal, delete HTMLDialogElement.prototype.close;
    delete HTMLElement.prototype.showPopover, delete Navigator.prototype.wakeLock;
    delete Navigator.prototype.userActivation, delete Object.hasOwn;
"""


@pytest.mark.parametrize(("chrome", "script"), [(99, ""), (100, SAFARI_14)])
def test_an_older_browser_is_told_so_in_both_languages_and_takes_no_seat(
    server, new_page, chrome, script
):
    page, asked = new_page(user_agent=CHROME.format(chrome)), []
    page.add_init_script(script)
    page.on("request", lambda request: asked.append(request.resource_type))
    page.goto(f"{server.url}/t/{Guest(server).open_table()}", wait_until="networkidle")
    expect(page.get_by_role("heading")).to_contain_text(["قديم", "too old"])
    assert "fetch" not in asked


def test_a_game_and_its_sheets_work_without_what_safari_15_lacks(server, new_page):
    page = new_page(user_agent=CHROME.format(100))
    page.add_init_script(SAFARI_15)
    page.goto(server.url)
    play_now(page)
    button(page, "Menu").click()
    button(page, "Close").click()
    expect(page.locator("dialog")).to_have_count(0)


def test_the_build_keeps_size_queries_in_the_form_that_old_safari_reads(server):
    styles = re.findall(r'href="([^"]+\.css)"', HTTP.get(server.url).text)
    css = "".join(HTTP.get(server.url + path).text for path in styles)
    queries = re.findall("@media[^{]*", css)
    assert any("max-height" in query for query in queries)
    assert [query for query in queries if re.search("[<>]", query)] == []
