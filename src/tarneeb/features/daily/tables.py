"""The tables at which daily deals are played, and who may see them."""

import secrets
from datetime import date

from tarneeb.bots.levels import BEST_LEVEL
from tarneeb.features.daily import attempts
from tarneeb.features.daily.attempts import Attempt
from tarneeb.features.daily.days import DAY, Calendar
from tarneeb.features.daily.deals import ME, Deals, Slot, outcome_of
from tarneeb.rules.cards import SEATS
from tarneeb.server.core import Server
from tarneeb.server.game_events import GameEvent
from tarneeb.store.log import table_after
from tarneeb.tables.commands import Pace
from tarneeb.tables.deals import Purpose, SetDeal, SetDeals
from tarneeb.tables.events import Bot, Person
from tarneeb.tables.opening import opening
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

SEAL = "daily"


class Daily:
    """Opens each attempt's table, and notes its result."""

    def __init__(self, server: Server) -> None:
        self._server, self._run = server, server.database.run
        self.calendar = Calendar(server.settings.time_zone)
        self.deals = Deals(server, self.calendar)

    async def attempts_of(self, player_id: str, day: date, preset: str) -> dict[int, Attempt]:
        """By number. A result that is in the log counts, even if its event is still on its way."""
        key = {"player_id": player_id, "day": day.isoformat(), "preset": preset}
        found, changed = await self._run(attempts.find, **key), False
        for attempt in found:
            if attempt.gain is None:
                table = await table_after(await self._server.log.current_game(attempt.table_id))
                changed |= table is not None and await self._note(attempt, table)
        found = await self._run(attempts.find, **key) if changed else found
        return {attempt.slot.number: attempt for attempt in found}

    async def table_for(self, player_id: str, slot: Slot, pace: Pace) -> str:
        deal = await self.deals.get(slot)
        if not await self._server.players.names([player_id]):  # The deal may have taken a while.
            raise RefusedError(
                "unauthorized", "this player has been erased, or merged into another"
            )
        ranked = slot.day == self.calendar.today()
        attempt = await self._run(attempts.begin, player_id, slot, ranked)
        if not await self._server.tables.exists(attempt.table_id):
            seats = tuple(Person(player_id) if seat == ME else Bot(BEST_LEVEL) for seat in SEATS)
            purpose = Purpose(
                rematch="refused",
                fixed_seats=True,
                resumable=False,
                hints=False,
                leaving=False,
                repeatable_bots=True,
                home=f"/today/{slot.day}_{slot.preset}_{slot.number}",
                seal=f"{SEAL}/{slot.day}/{slot.preset}/{slot.number}",
            )
            # The dealer is fixed, so only that seat's turned card is ever used.
            deals = SetDeals(deal.dealer, (SetDeal(deal.hands, (deal.turned,) * len(SEATS)),))
            rules, rng = {"preset": slot.preset}, secrets.token_hex
            opened = opening(rules, seats, rng, pace=pace, deals=deals, purpose=purpose)
            await self._server.tables.open(opened, attempt.table_id)
        return attempt.table_id

    async def on_game_event(self, event: GameEvent) -> None:
        if event.kind == "finished" and (event.table.purpose.seal or "").startswith(SEAL):
            for attempt in await self._run(attempts.find, table_id=event.table_id):
                await self._note(attempt, event.table)

    async def _note(self, attempt: Attempt, table: Table) -> bool:
        """False if the deal is not over. One begun in its day is ranked if it ends by the next."""
        if table.status != "finished" or table.game_id is None:
            return False
        in_time = self.calendar.day_at(table.since) <= attempt.slot.day + DAY
        await self._run(
            attempts.finish, attempt, table.game_id, outcome_of(table.game.hand), in_time
        )
        return True

    async def may_see(self, sealed: str, player_id: str | None) -> bool:
        """The rule for `SEAL`."""
        day, preset, number = sealed.split("/")
        slot = Slot(date.fromisoformat(day), preset, int(number))
        mine = await self.attempts_of(player_id, slot.day, preset) if player_id else {}
        if attempt := mine.get(slot.number):
            return attempt.gain is not None
        return slot.day < self.calendar.today()
