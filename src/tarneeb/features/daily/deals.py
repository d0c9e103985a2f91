"""Choosing each day's deals. They come from the system's randomness, and are kept once chosen."""

import asyncio
import contextlib
from datetime import date
from itertools import product
from random import SystemRandom
from typing import NamedTuple

from msgspec import Struct, json
from sqlalchemy import Connection, select

from tarneeb.features.daily.days import DAY, Calendar
from tarneeb.features.daily.schema import daily_deals
from tarneeb.rules.calls import Stake
from tarneeb.rules.cards import Card, Seat, Trump
from tarneeb.rules.deal import Deal
from tarneeb.rules.game import team_lead
from tarneeb.rules.games import GAMES, variant_of
from tarneeb.rules.hand import Hand, bidding_of
from tarneeb.server.core import Server
from tarneeb.server.workers.pool import Priority
from tarneeb.store.database import insert
from tarneeb.store.errors import StoreError
from tarneeb.tables.refusals import RefusedError

ME: Seat = 0
NUMBERS = range(1, 7)
PRESETS = tuple(presets[0] for presets in GAMES.values())
# My cards matter if they change the score at this many turns, and once by this many points.
TURNS_THAT_MATTER, BIG_SWING = 3, 5
_PATIENCE_SECONDS = 10
_RETRY_SECONDS = 0.5
_LOOK_EVERY = 600


class Slot(NamedTuple):
    """Which daily deal."""

    day: date
    preset: str
    number: int

    def columns(self) -> dict[str, object]:
        return {"day": self.day.isoformat(), "preset": self.preset, "number": self.number}


class Outcome(Struct, frozen=True):
    """The declarer's bid or, where each bids alone, mine. A thrown-in deal has no bidder."""

    bidder: Seat | None
    bid: int
    trump: Trump | None
    stake: Stake
    took: int
    lead: int  # What the deal added to my team's lead.


class DailyDeal(Struct, frozen=True):
    """`expert` is how it went with that bot in my seat."""

    dealer: Seat
    hands: tuple[str, ...]
    turned: Card
    expert: Outcome


def outcome_of(hand: Hand) -> Outcome:
    if hand.thrown_in:
        return Outcome(None, 0, None, 1, 0, 0)
    variant, bidding = variant_of(hand.rules), bidding_of(hand)
    declarer = variant.declarer(bidding)
    bidder = ME if declarer is None else declarer
    contract = next(each for each in variant.contracts(bidding) if each.bidder == bidder)
    trump = None if declarer is None else hand.trump
    took, lead = contract.taken(hand.tricks), team_lead(hand.points)
    return Outcome(bidder, contract.bid, trump, bidding.stake, took, lead)


def stored(db: Connection, slot: Slot) -> DailyDeal | None:
    text = db.scalar(select(daily_deals.c.deal).filter_by(**slot.columns()))
    return json.decode(text, type=DailyDeal) if text else None


def store(db: Connection, slot: Slot, deal: DailyDeal) -> None:
    """If another node has chosen one first, that one stands."""
    row = insert(db, daily_deals).values(**slot.columns(), deal=json.encode(deal).decode())
    db.execute(row.on_conflict_do_nothing())


class Deals:
    """Gives each slot's deal, and chooses it if nobody has."""

    def __init__(self, server: Server, calendar: Calendar) -> None:
        self._server, self._run, self._calendar = server, server.database.run, calendar
        self._choosing: dict[Slot, asyncio.Task[None]] = {}

    async def get(self, slot: Slot) -> DailyDeal:
        if not self._server.settings.workers:
            raise RefusedError("no_coach", "this server runs no bot workers, so no daily deals")
        if not (deal := await self._run(stored, slot)):
            await asyncio.wait([self._choice(slot, Priority.REVIEW)], timeout=_PATIENCE_SECONDS)
            if not (deal := await self._run(stored, slot)):
                raise RefusedError(
                    "coach_busy", "the deals are being chosen; try again in a moment"
                )
        return deal

    async def keep_ready(self) -> None:
        """Chooses today's and tomorrow's, everyone's first deals first, until it is cancelled."""
        while self._server.settings.workers and self._server.settings.prepare_deals:
            today = self._calendar.today()
            for day, number, preset in product((today, today + DAY), NUMBERS, PRESETS):
                await asyncio.wait([self._choice(Slot(day, preset, number), Priority.UNWATCHED)])
            await asyncio.sleep(_LOOK_EVERY)

    def _choice(self, slot: Slot, priority: Priority) -> asyncio.Task[None]:
        if slot not in self._choosing:
            task = self._choosing[slot] = self._server.tasks.spawn(self._choose(slot, priority))
            task.add_done_callback(lambda _: self._choosing.pop(slot))
        return self._choosing[slot]

    async def _choose(self, slot: Slot, priority: Priority) -> None:
        while True:
            with contextlib.suppress(RefusedError, StoreError):
                while not await self._run(stored, slot):
                    if deal := await self._try_a_deal(slot, priority):
                        await self._run(store, slot, deal)
                return
            await asyncio.sleep(_RETRY_SECONDS)

    async def _try_a_deal(self, slot: Slot, priority: Priority) -> DailyDeal | None:
        """The cheapest test comes first."""
        deal = Deal.shuffled(SystemRandom(), dealer=(slot.number + 2) % 4)
        start, choose = Hand.start(slot.preset, deal), self._server.repeatable_bot.choose
        swings = await self._server.workers.swings(start, ME, priority)
        if sum(map(bool, swings)) < TURNS_THAT_MATTER or max(swings) < BIG_SWING:
            return None
        hand = start
        while hand.phase == "bid":  # The bots must play it even if I bid as little as I may.
            view = hand.view(hand.to_act)
            hand = hand.act(view.legal[0] if view.seat == ME else await choose(view, priority))
        if hand.thrown_in:
            return None
        hand = start
        while hand.to_act is not None:
            hand = hand.act(await choose(hand.view(hand.to_act), priority))
        assert deal.turned is not None
        chosen = DailyDeal(deal.dealer, tuple(deal.written()), deal.turned, outcome_of(hand))
        return None if hand.thrown_in else chosen
