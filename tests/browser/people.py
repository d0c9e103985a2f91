"""People for the browser tests: at a page, or at a bare socket where no page is needed."""

import json
from contextlib import ExitStack

import httpx
from playwright.sync_api import Page, expect
from websockets.sync.client import connect

SOCKETS = ExitStack()  # Closed after each test.


class Guest:
    def __init__(self, server, name=""):
        self.server, self.name, self.socket, self.state = server, name, None, None
        made = httpx.post(f"{server.url}/api/v1/players", json={"name": name}, trust_env=False)
        self.id, self.token = made.json()["id"], made.json()["token"]

    def open_table(
        self, seats=("me", "open", "open", "open"), preset="classic", pace="normal", **house_rules
    ) -> str:
        rules = {"preset": preset} | house_rules
        return httpx.post(
            f"{self.server.url}/api/v1/tables",
            json={"rules": rules, "seats": seats, "pace": pace, "clock": None},
            headers={"Authorization": f"Bearer {self.token}"},
            trust_env=False,
        ).json()["id"]

    def join(self, table, seat=None):
        address = f"ws://127.0.0.1:{self.server.port}/api/v1/tables/{table}/socket"
        self.socket = SOCKETS.enter_context(connect(address, proxy=None, max_queue=None))
        self.send(type="hello", token=self.token)
        self.state = None
        if seat is not None:
            self.send(type="sit", seat=seat)
        self.until(lambda state: seat in (None, state["you"]))
        return self

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def until(self, reached):
        while self.state is None or not reached(self.state):
            message = json.loads(self.socket.recv(timeout=30))
            assert message["type"] != "error", message
            if message["type"] == "state":
                self.state = message
        return self.state

    def go(self):
        self.socket.close()

    def browse(self, page: Page, path="/") -> Page:
        """Opens the page in a browser that already knows this guest."""
        me = json.dumps({"id": self.id, "token": self.token, "name": self.name})
        page.add_init_script(f"localStorage['tarneeb.v1.me'] ??= {json.dumps(me)}")
        page.goto(self.server.url + path)
        return page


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
    cards = page.locator(".hand [data-card]")
    expect(cards).to_have_count(13)
    return sorted(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def states_sent_to(page: Page) -> list[dict]:
    """A list that grows with every state that the page receives."""
    states = []

    def note(frame):
        if (message := json.loads(frame))["type"] == "state":
            states.append(message)

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return states


def play_now(page: Page) -> list[str]:
    page.locator(".play-now").click()
    return hand(page)
