"""People for the browser tests: at a page, or at a bare socket where no page is needed."""

import json
from contextlib import ExitStack, closing

from playwright.sync_api import Page, expect

from tests import playing
from tests.browser.seated import cards_in, sign_in

SOCKETS = ExitStack()  # Closed after each test.


class Guest(playing.Guest):
    """A guest with one socket, who may also come in a browser."""

    socket = None

    def open_table(
        self, seats=("me", "open", "open", "open"), preset="classic", pace="normal", **house_rules
    ) -> str:
        return super().open_table(seats, rules={"preset": preset} | house_rules, pace=pace)

    def join(self, table, seat=None):
        self.socket = SOCKETS.enter_context(closing(super().join(table)))
        self.socket.harmless.add("stale")  # The guest's page plays a forced card too, maybe first.
        if seat is not None:
            self.send(type="sit", seat=seat)
            self.until(lambda state: state["you"] == seat)
        return self

    @property
    def state(self):
        return self.socket.state

    def send(self, **message):
        self.socket.send(message.pop("type"), **message)

    def until(self, reached):
        return self.socket.until(reached)

    def go(self):
        self.socket.close()

    def browse(self, page: Page, path="/") -> Page:
        """Opens the page in a browser that already knows this guest."""
        sign_in(page, self)
        page.goto(self.server.url + path)
        return page


def navigate(page: Page, way: str) -> None:
    """Presses Back or Forward. The script returns first, since its page may then be gone."""
    page.evaluate(f"void setTimeout(() => history.{way}(), 50)")


def four_at_a_table(server, names=("Rima", "Omar", "Lina", "Sami")) -> tuple[str, list[Guest]]:
    guests = [Guest(server, name) for name in names]
    table = guests[0].open_table()
    return table, [guest.join(table, seat) for seat, guest in enumerate(guests)]


def play_a_hand(guests, short_of=0):
    """The first to speak bids 7, and everyone takes their first legal choice.

    Gives the state once `short_of` cards are left.
    """
    state = guests[0].until(lambda state: state["status"] == "playing")
    while len(state["view"]["plays"]) < 52 - short_of:
        ply, seat = state["ply"], state["view"]["to_act"]
        view = guests[seat].until(lambda s, ply=ply: s["view"] and s["ply"] == ply)["view"]
        call = "pass" if view["calls"] else "7"
        action = call if view["phase"] == "bid" else view["legal"][0]
        guests[seat].send(type="act", ply=ply, action=action)
        state = guests[0].until(lambda state, ply=ply: state["ply"] > ply)
    return state


def button(page: Page, name):
    return page.get_by_role("button", name=name, exact=True)


def seat(page: Page, number):
    return page.locator(f'.room-seat[data-seat="{number}"] .room-sitter')


def hand(page: Page) -> list[str]:
    """The thirteen cards that the page shows as mine."""
    expect(page.locator(".hand [data-card]")).to_have_count(13)
    return sorted(cards_in(page, ".hand"))


def states_sent_to(page: Page) -> list[dict]:
    """A list that grows with every state that the page receives."""
    states = []

    def note(frame):
        if (message := json.loads(frame))["type"] == "state":
            states.append(message)
        elif message["type"] == "patch":
            states.append(playing.patched(states[-1], message))

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return states


def play_now(page: Page) -> list[str]:
    page.locator(".play-now").click()
    return hand(page)
