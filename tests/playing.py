"""A guest who uses the public routes and socket, as an outside program would."""

import json
import secrets

import httpx
from websockets.sync.client import connect

from tarneeb import bot
from tarneeb.records.views import read_view

NORMAL = bot("normal")
HTTP = httpx.Client(trust_env=False, timeout=30)


class Guest:
    def __init__(self, server, name=""):
        self.server, self.name = server, name
        made = HTTP.post(f"{server.url}/api/v1/players", json={"name": name}).raise_for_status()
        self.id, self.token = made.json()["id"], made.json()["token"]

    def ask(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        return HTTP.request(method, self.server.url + path, headers=headers, **options)

    def open_table(self, seats=("me", "normal", "normal", "normal"), **more):
        body = {"seats": seats, "pace": "instant"} | more
        return self.ask("POST", "/api/v1/tables", json=body).raise_for_status().json()["id"]

    def join(self, table, server=None, hello=None, **options):
        socket = Socket(server or self.server, table, **options)
        socket.send("hello", token=self.token, **hello or {})
        socket.until(lambda state: True)
        return socket


class Socket:
    def __init__(self, server, table, **options):
        url = f"ws://127.0.0.1:{server.port}/api/v1/tables/{table}/socket"
        self.raw = connect(url, proxy=None, **{"max_queue": None} | options).__enter__()
        self.state = None
        self.heard = []
        self.harmless = set()

    def send(self, kind, **fields):
        self.raw.send(json.dumps({"type": kind} | fields))

    def read(self, seconds=30):
        message = json.loads(self.raw.recv(seconds))
        self.heard.append(message)
        if message["type"] == "state":
            assert self.state is None or message["seq"] >= self.state["seq"]
            self.state = message
        return message

    def next(self, kind):
        while (message := self.read())["type"] != kind:
            assert message["type"] != "error" or message["code"] in self.harmless, message
        return message

    def until(self, condition):
        while not (self.state and condition(self.state)):
            self.next("state")
        return self.state

    def settle(self):
        """The state once all that was sent so far has been answered."""
        self.send("ping")
        self.next("pong")
        return self.state

    def refusal(self, kind, **fields):
        self.send(kind, **fields)
        return self.next("error")["code"]

    def seed(self):
        seed = secrets.token_hex(32)
        self.send("seed", deal=self.state["next_deal"]["number"], seed=seed)
        return seed

    def my_turn(self):
        return self.until(lambda state: state["view"] and state["view"]["legal"])

    def act(self):
        """Plays my next turn sensibly, and waits for it to be stored."""
        state = self.my_turn()
        self.send("act", ply=state["ply"], action=NORMAL.choose(read_view(state["view"])))
        return self.until(lambda later: later["ply"] > state["ply"])

    def play_until(self, condition):
        while True:
            state = self.until(lambda now: condition(now) or (now["view"] and now["view"]["legal"]))
            if condition(state):
                return state
            self.act()

    def close(self):
        self.raw.close()


def patched(old, patch):
    """As web/src/table/connection/patch.ts does."""
    own = dict(patch.get("own", {}))
    claim = {"can_claim": own.pop("can_claim")} if own else {}
    parts = {
        "view": old["view"] | patch["view"] | own,
        "board": old["board"] | patch["board"] | claim,
        "sheet": old["sheet"] + patch.get("lines", []),
    }
    return old | patch["state"] | parts
