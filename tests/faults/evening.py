"""Tables of players who keep playing whole games through any fault, and note all they are shown."""

import contextlib
import random
import threading
import time

from websockets.exceptions import WebSocketException

from tests.playing import Guest, Socket
from tests.serving import eventually

SILENCE = 1.0


class Player(threading.Thread):
    def __init__(self, evening, guest, table, seat, node):
        super().__init__(daemon=True)
        self.evening, self.guest, self.table, self.seat, self.node = (
            evening,
            guest,
            table,
            seat,
            node,
        )
        self.rng = random.Random(f"{seat}{node}")
        self.state = None
        self.errors = []

    def run(self):
        nodes = self.evening.nodes
        while not self.evening.over.is_set():
            with contextlib.suppress(OSError, WebSocketException):
                socket = Socket(nodes[self.node], self.table, open_timeout=1, close_timeout=0)
                with contextlib.closing(socket):
                    self.play(socket)
            self.node = (self.node + 1) % len(nodes)
            time.sleep(0.1)

    def play(self, socket):
        socket.send("hello", token=self.guest.token)
        answered, pinged = None, False
        while not self.evening.over.is_set():
            try:
                message, pinged = socket.read(SILENCE), False
            except TimeoutError:
                if pinged:
                    raise
                socket.send("ping")
                answered, pinged = None, True  # And ask again for whatever was refused.
                continue
            if message["type"] == "error":
                self.errors.append(message["code"])
            elif message["type"] == "state":
                self.note(message)
            if socket.state and answered != (socket.state["ply"], socket.state["status"]):
                answered = self.answer(socket, socket.state)

    def note(self, state):
        if self.state and state["seq"] < self.state["seq"]:
            self.evening.faults.append(f"seq fell from {self.state['seq']} to {state['seq']}")
        self.state = state
        if view := state["view"]:
            seen = state["game"], state["board"]["deal"], view["calls"] + view["plays"]
            if self.evening.shown.setdefault((self.table, state["seq"]), seen) != seen:
                self.evening.faults.append(f"two screens disagree at seq {state['seq']}")

    def answer(self, socket, state):
        legal = state["view"] and state["view"]["legal"]
        if legal:
            time.sleep(0.01)
            # Low bids, so that games end; random cards, so that a move made again would differ.
            choices = legal[:2] if state["view"]["phase"] == "bid" else legal
            action = "pass" if "pass" in legal and "7" not in legal else self.rng.choice(choices)
            socket.send("act", ply=state["ply"], action=action)
        elif state["status"] == "finished":
            socket.send("rematch")
        else:
            return None
        return state["ply"], state["status"]


class Evening:
    """Each table has three people, spread over the nodes, and a bot."""

    def __init__(self, nodes, tables):
        self.nodes, self.over = nodes, threading.Event()
        self.shown, self.faults, self.players = {}, [], []
        for _ in range(tables):
            guests = [Guest(nodes[0]) for _ in range(3)]
            table = guests[0].open_table(("me", "open", "open", "normal"), rules={"target": 31})
            for seat in (2, 1, 0):
                with contextlib.closing(guests[seat].join(table)) as socket:
                    socket.send("sit", seat=seat) if seat else socket.send("start")
                    socket.settle()
                self.players.append(Player(self, guests[seat], table, seat, seat % len(nodes)))

    def __enter__(self):
        for player in self.players:
            player.start()
        self.resumes()
        return self

    def __exit__(self, *failure):
        self.over.set()
        for player in self.players:
            player.join(30)

    def plies(self):
        return [player.state["ply"] if player.state else 0 for player in self.players]

    def resumes(self, moves=8):
        """Waits until every player has seen the turn go round, and gives the seconds it took."""
        began, before = time.monotonic(), self.plies()
        eventually(
            lambda: all(b >= a + moves for a, b in zip(before, self.plies(), strict=True)), 90
        )
        return time.monotonic() - began

    def audit(self):
        """Checks all that anyone was shown against the stored records. Gives the moves checked."""
        shown, records = dict(self.shown), {}
        self.resumes(moves=64)  # Records hold finished deals only.
        assert self.faults == []
        for game, deal, moves in shown.values():
            if game not in records:
                record = self.players[0].guest.ask("GET", f"/api/v1/games/{game}/record").json()
                records[game] = {
                    hand["proof"]["number"]: hand["actions"] for hand in record["hands"]
                }
            stored = [
                action for action in records[game][deal] if action not in ("S", "H", "D", "C")
            ]
            assert stored[: len(moves)] == [action for _, action in moves]
        return len(shown)
