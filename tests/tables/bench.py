"""A table's state machine alone, with a clock and random numbers that the test controls."""

import random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tarneeb import Deal, bot
from tarneeb.rules.cards import DECK
from tarneeb.server.live.outgoing import encode
from tarneeb.tables import commands
from tarneeb.tables.context import TableContext, Visitor
from tarneeb.tables.dealing import deal_next
from tarneeb.tables.decide import decide
from tarneeb.tables.due import next_due_action, perform
from tarneeb.tables.events import Change, Dealt, Person, read_change, write_change
from tarneeb.tables.opening import open_table
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.score_lines import Sheet
from tarneeb.tables.seat_requests import new_request
from tarneeb.tables.states import public_state, state_for
from tarneeb.tables.table import changed

PEOPLE = ("lina", "omar", "maya", "sami")
NORMAL = bot("normal")
# Seat 0 holds every spade, seat 1 every heart, and so on.
A_SUIT_EACH = Deal.from_deck(3, DECK)


class Bench:
    def __init__(self, seats=("me", "open", "open", "open"), rules=None, clock=None, seed=0):
        self.rng = random.Random(seed)
        self.now = self.awake = 1000.0
        self.here, self.left = {"lina": Visitor(self.now)}, {}
        self.table, self.log = None, []
        self.store([open_table("lina", rules or {}, seats, "normal", clock, self.random_hex)])

    @classmethod
    def of_four(cls, deal=None, **options):
        """Four people, with the first hand dealt."""
        bench = cls(**options)
        for seat, player in enumerate(PEOPLE):
            bench.arrive(player)
            bench.do(player, commands.Sit(seat))
        opened, dealt = decide(bench.table, "lina", commands.Start(), bench.context)
        if deal:
            dealt = Dealt(deal.dealer, deal.written(), deal.turned, dealt.next_secret)
        bench.store([opened, dealt])
        return bench

    def random_hex(self, size):
        return self.rng.randbytes(size).hex()

    @property
    def context(self):
        return TableContext(self.now, self.here, self.left, self.awake, self.random_hex)

    @property
    def due(self):
        return next_due_action(self.table, self.context)

    def store(self, events):
        if events:
            self.log.append(
                (len(self.log) + 1, read_change(write_change(Change(self.now, events))))
            )
            self.table = changed(self.table, *self.log[-1])

    @classmethod
    def opened_by(cls, opening, *arguments):
        bench = cls()
        bench.table, bench.log = None, []
        bench.store([opening(*arguments, bench.random_hex)])
        return bench

    def arrive(self, player, asks=None, queued=None):
        request = None if asks is None else new_request(self.table, player, asks, self.now)
        self.here[player] = Visitor(self.now, request, queued)

    def depart(self, player):
        del self.here[player]
        self.left[player] = self.now

    def do(self, player, command):
        self.store(decide(self.table, player, command, self.context))

    def refusal(self, player, command):
        with pytest.raises(RefusedError) as refused:
            self.do(player, command)
        return refused.value.code

    def act(self, *actions):
        for action in actions:
            player = self.table.seats[self.table.game.to_act].id
            self.do(player, commands.Act(self.table.ply, action))

    def sensible(self):
        return NORMAL.choose(self.table.game.view(self.table.game.to_act))

    def finish_the_deal(self):
        while self.table.game.to_act is not None:
            self.act(self.sensible())

    def play_the_deal(self):
        """People play their own cards, and bots the rest."""
        while (seat := self.table.game.to_act) is not None:
            sitter = self.table.seats[seat]
            if isinstance(sitter, Person) and not sitter.minded:
                self.act(self.sensible())
            else:
                assert self.wait_for_due() == "move"

    def play_the_game(self):
        self.play_the_deal()
        while self.table.status == "playing":
            self.store(deal_next(self.table, self.random_hex))
            self.play_the_deal()

    def wait_for_due(self):
        due = self.due
        self.now = max(self.now, due.at)
        self.store(perform(self.table, due, self.context, due.level and self.sensible()))
        return due.kind

    def state(self, player):
        state = state_for(player, self.table, public_state(self.table, self.context, {}, Sheet()))
        return replace(state, view=state.view and SimpleNamespace(**state.view))

    def sent_to(self, player):
        public = public_state(self.table, self.context, {}, Sheet())
        return encode(state_for(player, self.table, public))
