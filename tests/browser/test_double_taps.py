"""A double tap on any control does what one tap does. The test finds the sheets for itself."""

from contextlib import closing

from playwright.sync_api import expect

from tarneeb.store.database import Database
from tests.browser import moments
from tests.browser.people import Guest, button
from tests.browser.seated import sign_in
from tests.cups import Cup
from tests.features.test_groups import Family
from tests.pads import Pad, contract
from tests.past_games import begun, keep, play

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
# The top sheet's title and its controls by name or, with no sheet, the page's. Numbers are left
# out, so that of many rows that differ only in them, one is tried.
LOOK = r"""() => {
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    const nameOf = (thing) => (thing.ariaLabel || thing.title || thing.textContent)
        .replace(/\p{Nd}+/gu, "N").replace("Dealing in N s", "");
    const all = (sheet ?? document).querySelectorAll(`a, button:enabled, summary, .toggle,
        .choice-option:last-child`);
    window.controls = Object.fromEntries([...all]
        .filter((control) => control.checkVisibility())
        .filter((control) => !control.closest("[data-repeats], .read-out"))
        .map((control) => [nameOf(control), control]));
    return [sheet ? nameOf(sheet.querySelector("h2")) : "", Object.keys(controls)];
}"""
SPOT = """(name) => {
    controls[name].scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = controls[name].getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    return controls[name].contains(document.elementFromPoint(...spot)) && spot;
}"""
IN_ENGLISH = """() => {
    const key = "tarneeb.v1.language";
    localStorage[key] = '"en"';
    dispatchEvent(new StorageEvent("storage", { key }));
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

    return show


def in_play(server, page):
    return lambda: moments.first(lambda hand: len(hand.plays) == 5 and hand.to_act != 0).show(
        page, server
    )


def egyptian_auction(server, page):
    return lambda: moments.egyptian("7H double").show(page, server)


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


def me(server, page):
    def show():
        (guest := Guest(server)).ask("POST", "/app/me/code")
        show_as(page, guest, "/me", "main:has-text('games are kept'):has-text('My devices')")

    return show


def group(server, page):
    def show():
        family = Family(server, "Lina", "Omar")
        show_as(page, family.members[0], f"/groups/{family.id}", ".group-faces")

    return show


def tournament(server, page):
    def show():
        cup = Cup(server, 2, real_cards=True)
        show_as(page, cup.organiser, f"/tournaments/{cup.id}", ".cup-standings")

    return show


def show_as(page, guest, path, showing):
    page.goto(f"{guest.server.url}/rules")
    me = {"id": guest.id, "token": guest.token}
    page.evaluate("me => localStorage['tarneeb.v1.me'] = JSON.stringify(me)", me)
    page.goto(guest.server.url + path)
    page.wait_for_selector(showing)


def my_games(server, page):
    return lambda: show_as(page, Guest(server), "/games", ".games-data")


class Tapper:
    def __init__(self, page, apart_ms=220):
        self.page, self.apart_ms = page, apart_ms
        page.add_init_script(WATCH)
        page.clock.install()

    def look(self):
        return self.page.evaluate(LOOK)

    def tap(self, name, twice=False):
        """Gives the controls that the second tap reached. Time stands still between the two."""
        page, reached = self.page, ["it could not be tapped"]
        page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
        if name in self.look()[1] and (spot := page.evaluate(SPOT, name)):
            page.touchscreen.tap(*spot)
            page.wait_for_timeout(40)  # The server answers meanwhile.
            page.clock.run_for(self.apart_ms)
            if twice:
                page.evaluate("reached.length = 0")
                page.touchscreen.tap(*spot)
                reached = page.evaluate("reached")
        page.clock.resume()
        # A request that is under way may yet lead to another page.
        expect(page.locator("button[aria-busy=true]")).to_have_count(0)
        page.evaluate(IN_ENGLISH)
        return reached

    def finds(self, title, name, way):
        """Opens the sheet that has this control, from whatever is open now."""
        for attempt in range(2):
            shown, names = self.look()
            if shown == title and name in names:
                return True
            if attempt == 0:
                while self.page.locator("dialog").count():
                    self.page.keyboard.press("Escape")
                for step in way:
                    self.tap(step)
        return False


def double_tap_everything(tapper, show, known):
    """Gives what second taps reached. `known` gains the title of each sheet that is found."""
    show()
    address, faults = tapper.page.url, []
    to_do = [("", name, []) for name in tapper.look()[1]]
    for title, name, way in to_do:
        if tapper.page.url != address or not tapper.finds(title, name, way):
            show()
            address = tapper.page.url
            assert tapper.finds(title, name, way), (title, name, tapper.look())
        faults += [f"{title}, {name}: {hit}" for hit in tapper.tap(name, twice=True)]
        found, names = tapper.look()
        if found and found not in known:
            known.add(found)
            to_do += [(found, each, [*way, name]) for each in names]
    return faults


def test_no_second_tap_reaches_a_control(server, new_page):
    new_page.expect_errors("status of (401|404|503)")
    known, faults = set(), []
    tables = waiting_room, in_play, egyptian_auction, between_hands
    for screen in (home, *tables, score_pad, review, my_games, me, group, tournament):
        page = new_page(has_touch=True, reduced_motion="reduce", permissions=["clipboard-write"])
        faults += double_tap_everything(Tapper(page), screen(server, page), known)
        page.close()
    assert faults == []
    assert known >= {
        *("Game options", "What shall we call you?", "Remove \u2068Omar\u2069?", "Last trick"),
        *("Leave the game?", "Hand N", "Share this game", "Erase your data?", "The auction"),
        *("Get a new code", "Sign out here?", "Leave the group?", "Type in names"),
    }


def test_a_slow_second_tap_misses_what_has_appeared_under_the_finger(server, new_page):
    page = new_page(has_touch=True, reduced_motion="reduce")
    tapper = Tapper(page, apart_ms=600)
    score_pad(server, page)()
    tapper.tap("Add a hand")
    assert tapper.tap("Thrown in", twice=True) == []
    expect(page.locator("dialog")).to_have_count(0)


def test_the_check_notices_a_second_tap_that_lands(server, new_page):
    page = new_page(has_touch=True, reduced_motion="reduce", bypass_csp=True)
    tapper = Tapper(page)
    page.goto(server.url)
    page.add_style_tag(content=".tap-cover { display: none }")
    expect(button(page, "Settings")).to_be_visible()
    assert tapper.tap("Settings", twice=True)
