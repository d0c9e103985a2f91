"""A table on the bench: the state machine alone, with a clock and luck that the test controls."""

import random

import pytest

from tarneeb import Deal, bot
from tarneeb.rules.cards import DECK
from tarneeb.server.wire.sheet import Sheet
from tarneeb.server.wire.states import public_state, state_for, written_for
from tarneeb.tables import commands
from tarneeb.tables.chores import do_chore, next_chore
from tarneeb.tables.dealing import deal_next, open_table
from tarneeb.tables.decide import decide
from tarneeb.tables.events import Change, Dealt, Person, read_change, write_change
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.room import Room, Visitor
from tarneeb.tables.seat_requests import new_request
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
        self.store([open_table("lina", rules or {}, seats, "normal", clock, self.luck)])

    @classmethod
    def of_four(cls, deal=None, **options):
        """Four people, with the first hand dealt."""
        bench = cls(**options)
        for seat, player in enumerate(PEOPLE):
            bench.arrive(player)
            bench.do(player, commands.Sit(seat))
        opened, dealt = decide(bench.table, "lina", commands.Start(), bench.room)
        if deal:
            dealt = Dealt(deal.dealer, deal.written(), deal.turned, dealt.next_secret)
        bench.store([opened, dealt])
        return bench

    def luck(self, size):
        return self.rng.randbytes(size).hex()

    @property
    def room(self):
        return Room(self.now, self.here, self.left, self.awake, self.luck)

    @property
    def chore(self):
        return next_chore(self.table, self.room)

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
        bench.store([opening(*arguments, bench.luck)])
        return bench

    def arrive(self, player, asks=None, queued=None):
        request = None if asks is None else new_request(self.table, player, asks, self.now)
        self.here[player] = Visitor(self.now, request, queued)

    def depart(self, player):
        del self.here[player]
        self.left[player] = self.now

    def do(self, player, command):
        self.store(decide(self.table, player, command, self.room))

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
                assert self.wait_for_chore() == "move"

    def play_the_game(self):
        self.play_the_deal()
        while self.table.status == "playing":
            self.store(deal_next(self.table, self.luck))
            self.play_the_deal()

    def wait_for_chore(self):
        chore = self.chore
        self.now = max(self.now, chore.at)
        self.store(do_chore(self.table, chore, self.room, chore.level and self.sensible()))
        return chore.kind

    def state(self, player):
        return state_for(player, self.table, public_state(self.table, self.room, {}, Sheet()))

    def sent_to(self, player):
        public = public_state(self.table, self.room, {}, Sheet())
        return next(written_for([player], self.table, public))
