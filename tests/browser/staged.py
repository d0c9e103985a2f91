"""A table run by the test itself, with the server's own logic, and shown in a real page.

Nothing moves unless the test moves it, so any moment of a game can be looked at.
"""

import json
from itertools import count
from random import Random

import msgspec
from msgspec.structs import replace
from playwright.sync_api import Page, expect

from tarneeb.rules.game import Game
from tarneeb.server.live.outgoing import Gallery, Pong, Said, encode
from tarneeb.server.problems import Problem
from tarneeb.tables.commands import Command, Configure
from tarneeb.tables.context import TableContext, Visitor
from tarneeb.tables.dealing import begin_game, deal_next
from tarneeb.tables.decide import decide
from tarneeb.tables.events import Acted, Change, Person
from tarneeb.tables.opening import open_table
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.score_lines import Sheet
from tarneeb.tables.states import public_state, state_for
from tarneeb.tables.table import changed
from tests.playing import NORMAL
from tests.serving import eventually

PLAYERS = ["me", "right", "partner", "left"]
_ids = count()


class Staged:
    """Four people, of whom the page is `me`, in seat 0, unless `viewer` is changed."""

    def __init__(self, preset="classic", seed=0, *, scores=None, clock=None, **house_rules):
        self.random_hex = (lambda rng: lambda size: rng.randbytes(size).hex())(Random(seed))
        self.viewer = "me"
        self.names = dict(zip(PLAYERS, ["Nour", "Samir", "Layla", "Abu Ziad"], strict=True))
        self.away = set()
        self.now = 0
        self.heard = []  # The page's commands, apart from its seeds.
        self.deaf = False  # Hears commands and does nothing about them.
        self.gallery = None
        self.table = self.page = self.socket = None
        rules = {"preset": preset} | house_rules
        opened = open_table("me", rules, ["open"] * 4, "normal", clock, self.random_hex)
        self.happen(replace(opened, seats=tuple(map(Person, PLAYERS))))
        opened, dealt = begin_game(self.table, self.random_hex)
        self.happen(opened)
        self.table = replace(self.table, game=Game.start(self.table.rules, scores))
        self.happen(dealt)

    @property
    def hand(self):
        return self.table.game.hand

    @property
    def context(self):
        here = {player: Visitor(0) for player in PLAYERS if player not in self.away}
        return TableContext(self.now, here, {}, 0, self.random_hex)

    def happen(self, *events):
        seq = self.table.seq + 1 if self.table else 1
        self.table = changed(self.table, seq, Change(self.now, list(events)))
        if self.socket:
            self.socket.send(self.state())
        return self

    def wait(self, seconds):
        self.now += seconds
        return self.happen()

    def state(self):
        public = public_state(self.table, self.context, self.names, Sheet())
        return encode(state_for(self.viewer, self.table, public)).decode()

    def play(self, *actions):
        for action in actions:
            self.happen(Acted(action))
        return self

    def play_until(self, reached, choose=NORMAL.choose):
        """Plays every seat, over as many deals as it takes."""
        while not reached(self.hand):
            if self.hand.to_act is None:
                self.deal()
            else:
                self.play(choose(self.hand.view(self.hand.to_act)))
        return self

    def deal(self):
        return self.happen(*deal_next(self.table, self.random_hex))

    def allow_hints(self):
        return self.happen(*decide(self.table, "me", Configure(hints=True), self.context))

    def watched_by(self, watchers, queue=(), place=None):
        names = [*queue, *[""] * watchers][:watchers]
        self.gallery = Gallery(watchers=watchers, names=names, queue=list(queue), place=place)
        return self

    def tell(self, message):
        self.socket.send(encode(message).decode())

    def say(self, seat, text):
        by = PLAYERS[seat]
        self.tell(Said(str(next(_ids)), by, self.names[by], seat, None, text, old=False))

    def refuse(self, code):
        self.tell(Problem(code, code))

    def show(self, page: Page, server):
        table_id = f"staged{next(_ids):010}"
        page.route_web_socket(f"**/{table_id}/socket", self._connect)
        page.goto(f"{server.url}/t/{table_id}")
        self.page = page
        return self.shown()

    def shown(self):
        """Waits until the page has caught up, and is at rest."""
        settled = f'.game[data-ply="{self.table.ply}"][data-stage="still"]'
        expect(self.page.locator(f'{settled} [data-settling="false"]')).to_be_attached()
        return self

    def hears(self, **command):
        """Waits for the page to send a command with these fields."""

        def sent():
            self.page.title()  # Playwright delivers the socket's messages only during a call.
            return any(command.items() <= heard.items() for heard in self.heard)

        eventually(sent)

    def _connect(self, socket):
        socket.on_message(lambda text: self._answer(socket, text))

    def _answer(self, socket, text):
        message = json.loads(text)
        if message["type"] == "hello":
            self.socket = socket
            socket.send(self.state())
            if self.gallery:
                self.tell(self.gallery)
        elif message["type"] == "ping":
            socket.send(encode(Pong()).decode())
        elif message["type"] != "seed":  # Without the page's seeds, the deals are repeatable.
            self.heard.append(message)
            if not self.deaf:
                self._obey(msgspec.convert(message, Command))

    def _obey(self, command):
        try:
            self.happen(*decide(self.table, self.viewer, command, self.context))
        except RefusedError as refusal:
            self.refuse(refusal.code)
