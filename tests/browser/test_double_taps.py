"""A double tap on any control does what one tap does. The test finds the sheets for itself."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tarneeb.store.database import Database
from tests.browser import moments
from tests.browser.people import Guest, button
from tests.browser.seated import sign_in
from tests.pads import Pad, contract
from tests.past_games import begun, keep, play

APART_MS = 220
# Notes each tap that reaches a control, unless that control is meant to be tapped again.
WATCH = """
    window.reached = [];
    addEventListener("pointerup", ({ target }) => {
        const again = "[data-repeats], input:not([type=radio], [type=checkbox])";
        const control = target.closest("a, button, label, summary, tbody, dialog");
        if (control && !target.matches(".tap-cover") && !target.closest(again))
            reached.push(control.outerHTML.slice(0, 200));
    }, true);
    // What would leave the page, or open one of the browser's own.
    window.open = () => {};
    addEventListener("click", (event) => {
        if (event.target.closest("[target], [download], [type=file]")) event.preventDefault();
    });
"""
# The top sheet's title, and one of each kind of its controls; with no sheet, the page's.
LOOK = """() => {
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    const all = (sheet ?? document).querySelectorAll(`a, button:enabled, summary, .toggle,
        .choice-option:last-child`);
    window.controls = [...all].filter((control) =>
        control.checkVisibility() && !control.closest("[data-repeats], .read-out"));
    return { title: sheet?.querySelector("h2").textContent ?? "", count: controls.length };
}"""
SPOT = """(index) => {
    controls[index].scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = controls[index].getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    return controls[index].contains(document.elementFromPoint(...spot)) && spot;
}"""


def home(server, page):
    guest = Guest(server)
    guest.open_table(), guest.open_table()
    sign_in(page, guest)
    return lambda: (page.goto(server.url), page.wait_for_selector(".resume"))


def waiting_room(server, page):
    sign_in(page, host := Guest(server, "Rima"))
    friend = Guest(server, "Omar")

    def show():
        friend.join(table := host.open_table(["me", "easy", "open", "open"]), seat=2)
        page.goto(f"{server.url}/t/{table}")
        page.wait_for_selector(".invite-code")
        friend.go()

    return show


def in_play(server, page):
    return lambda: moments.first(lambda hand: len(hand.plays) == 5).show(page, server)


def between_hands(server, page):
    return lambda: moments.hands_played(1).show(page, server)


def score_pad(server, page):
    sign_in(page, keeper := Guest(server))

    def show():
        pad = Pad(keeper)
        pad.send(pad.set_up(), *(pad.hand(contract(0, 7, 9)) for _ in range(4)))
        page.goto(f"{server.url}/pad/{pad.id}")
        page.wait_for_selector(".scorepad-buttons")

    return show


def review(server, page):
    with closing(Database(server.database_url, beside_server=True)) as database:
        game = keep(database, play(begun(["lina", None, None, None]), hands=2))
    return lambda: (page.goto(f"{server.url}/review/{game}"), page.wait_for_selector(".review"))


def my_games(server, page):
    def show():
        page.goto(f"{server.url}/rules")
        guest = Guest(server)
        me = {"id": guest.id, "token": guest.token}
        page.evaluate("me => localStorage['tarneeb.v1.me'] = JSON.stringify(me)", me)
        page.goto(f"{server.url}/games")
        page.wait_for_selector(".games-data")

    return show


class Tapper:
    def __init__(self, page):
        self.page = page
        page.add_init_script(WATCH)
        page.clock.install()

    def look(self):
        return self.page.evaluate(LOOK)

    def tap(self, index, twice=False):
        """Gives the controls that the second tap reached. Time stands still between the two."""
        page = self.page
        page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
        self.look()
        if spot := page.evaluate(SPOT, index):
            page.touchscreen.tap(*spot)
            for _ in range(2):  # The server answers meanwhile.
                page.wait_for_timeout(40)
                page.clock.run_for(APART_MS // 2)
            if twice:
                page.evaluate("reached.length = 0")
                page.touchscreen.tap(*spot)
        reached = page.evaluate("reached") if twice and spot else []
        page.clock.resume()
        return reached


def double_tap_everything(tapper, show):
    """Gives the titles of the sheets that were found, and what second taps reached."""
    ways, faults = {"": []}, []
    for title in (titles := [""]):
        index, lost = 0, True
        while True:
            if lost:
                show()
                for step in ways[title]:
                    tapper.tap(step)
            before = tapper.look()
            if index >= before["count"]:
                break
            address = tapper.page.url
            faults += [f"{title}, {index}: {hit}" for hit in tapper.tap(index, twice=True)]
            after = tapper.look()
            if after["title"] not in ways:
                ways[after["title"]] = [*ways[title], index]
                titles.append(after["title"])
            lost = after != before or tapper.page.url != address
            index += 1
    return set(titles), faults


@pytest.mark.parametrize(
    ("screen", "some_sheets"),
    [
        (home, {"Settings", "Game options", "What shall we call you?"}),
        (waiting_room, {"House rules", "At this table", "Remove \u2068Omar\u2069?"}),
        (in_play, {"Leave the game?", "Table options", "Last trick"}),
        (between_hands, {"Score sheet"}),
        (score_pad, {"Hand 1", "Hand 5", "Score pad"}),
        (review, {"Share this game"}),
        (my_games, {"Erase your data?"}),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_no_second_tap_reaches_a_control(server, new_page, screen, some_sheets):
    new_page.expect_errors("status of (401|404|503)")
    page = new_page(has_touch=True, reduced_motion="reduce", permissions=["clipboard-write"])
    titles, faults = double_tap_everything(Tapper(page), screen(server, page))
    assert faults == []
    assert titles >= some_sheets


def test_the_check_notices_a_second_tap_that_lands(server, new_page):
    page = new_page(has_touch=True, reduced_motion="reduce")
    tapper = Tapper(page)
    page.goto(server.url)
    page.add_style_tag(content=".tap-cover { display: none }")
    expect(button(page, "Settings")).to_be_visible()
    assert tapper.tap(0, twice=True)
