"""Playing against the engine as the page does, with no browser."""

import json

from tarneeb.offline.engine import Engine
from tarneeb.records.views import read_view
from tests.playing import NORMAL


class Sitting:
    def __init__(self, kind="open_game", **opening):
        self.engine, self.first, self.log = Engine(), 1, []
        self.store(self.ask(kind, **opening)["answer"])

    def ask(self, kind, **fields):
        return json.loads(self.engine.ask(json.dumps({"type": kind} | fields)))

    def at_table(self, kind, **fields):
        return self.ask(kind, first=self.first, log=self.log, **fields)

    def store(self, events):
        self.log.append({"at": 0, "events": events})
        self.shown = self.at_table("show", name="Lina")["answer"]
        self.state = self.shown["state"]

    def do(self, kind, **fields):
        self.store(self.at_table("decide", command={"type": kind} | fields)["answer"])

    def step(self):
        """Failing at 13 is the quickest way through a game."""
        if self.shown["pause"] is not None:
            self.store(self.at_table("go_on")["answer"])
        elif self.state["status"] == "waiting":
            self.do("start")
        elif (view := read_view(self.state["view"])).legal:
            action = "13" if "13" in view.legal and not view.rules.own_bids else NORMAL.choose(view)
            self.do("act", ply=self.state["ply"], action=action)
        else:
            self.do("ready", deal=self.state["next_deal"]["number"])

    def until(self, reached):
        while not reached(self.state):
            self.step()
        return self


def a_game(preset="classic", levels=("easy", "hard", "normal")):
    return Sitting(rules={"preset": preset, "target": 31}, levels=levels, pace="normal")


def over(state):
    return state["status"] == "finished"


def my_turn(state):
    return state["view"] and state["view"]["legal"]
