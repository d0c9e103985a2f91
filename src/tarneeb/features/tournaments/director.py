"""Keeps each tournament's tables, results and clocks in step with its document.

Every step can be repeated by any node, so a crash only delays it. A match takes one result: the
first that is written into the document.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TypeVar

from tarneeb.features.scorepad import pads
from tarneeb.features.scorepad.view import view_of
from tarneeb.features.tournaments import matches, rounds, storage
from tarneeb.features.tournaments.model import Match, Result, Round, Tournament
from tarneeb.server.core import Server
from tarneeb.server.game_events import GameEvent
from tarneeb.server.workers.threads import run_in_thread
from tarneeb.store.errors import StoreError
from tarneeb.tables.events import Stopped
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

T = TypeVar("T")

# Outside a league, a match that all four have left for this long is decided as it stands.
DESERTED_SECONDS = 600
_LOOK_EVERY = 1.0
_CHECK_TABLES_EVERY, _CHECK_PADS_EVERY, _CHECK_LEAGUES_EVERY = 10, 3, 600
# After a start or an outage, players need a moment to come back before they count as absent.
_RETURN_SECONDS = 30
_PAD_CORRECTIONS_SECONDS = 600

logger = logging.getLogger(__name__)


class Director:
    def __init__(self, server: Server) -> None:
        self._server, self._run = server, server.database.run
        self._wake = asyncio.Event()
        self._awake_since = time.time()

    async def change(self, tournament_id: str, edit: Callable[[Tournament], T]) -> T:
        answer = await self._run(storage.change, tournament_id, edit)
        self._wake.set()
        return answer

    async def begin_round(self, tournament_id: str, check: Callable[[Tournament], bool]) -> None:
        """Does nothing unless `check` passes, on the version that is then changed."""
        await run_in_thread(import_module, "rustworkx")  # Or the database's thread would load it.
        await self.change(
            tournament_id, lambda t: rounds.begin(t, time.time()) if check(t) else None
        )

    async def open_table(self, tournament: Tournament, match: Match) -> None:
        """Whoever needs it first opens it."""
        if match.table and not await self._server.tables.exists(match.table):
            await self._server.tables.open(matches.opening_of(tournament, match), match.table)

    async def on_game_event(self, event: GameEvent) -> None:
        kind, _, place = (event.table.purpose.seal or "").partition("/")
        if kind == matches.SEAL and event.kind == "finished":
            result = matches.result_at(event.table)
            noting = partial(_note, event.table_id, result, event.table.game_id, True)
            await self.change(place.partition("/")[0], noting)

    async def may_see(self, sealed: str, player_id: str | None) -> bool:
        """The rule for `matches.SEAL`. Other tables may have yet to play a duplicate deal."""
        tournament_id, number, table = sealed.split("/")
        _, tournament = await self._run(storage.read, tournament_id)
        round_ = tournament.rounds[int(number) - 1]
        mine = tournament.pair_of(player_id)
        seated = mine is not None and mine in round_.matches[int(table) - 1].pairs
        return seated or not tournament.is_sealed(round_)

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            self._wake.clear()
            try:
                while tournament_id := await self._run(storage.take_due):
                    await self._attend_to(tournament_id)
            except StoreError:
                self._awake_since = time.time()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_EVERY):
                    await self._wake.wait()

    async def _attend_to(self, tournament_id: str) -> None:
        """One that fails is due again soon, and holds up no other."""
        try:
            await self.advance(tournament_id)
        except StoreError:
            raise
        except Exception:
            logger.exception("tournament not advanced")

    async def advance(self, tournament_id: str) -> None:
        version, tournament = await self._run(storage.read, tournament_id)
        for round_ in tournament.rounds:
            for match in round_.matches:
                if match.table and not match.settled:
                    await self._follow_table(tournament, round_, match)
                elif not match.table and _follows_pad(tournament, round_, match):
                    await self._follow_pad(tournament, round_, match)
        if (at := rounds.next_round_at(tournament)) and at <= time.time():
            await self.begin_round(tournament_id, lambda now: rounds.next_round_at(now) == at)
        await self._run(storage.rest_until, tournament_id, version, self._next_look(tournament))

    def _next_look(self, tournament: Tournament) -> float | None:
        latest, now = tournament.rounds[-1:], time.time()
        if any(m.pad and _follows_pad(tournament, r, m) for r in latest for m in r.matches):
            return now + _CHECK_PADS_EVERY
        if tournament.status != "playing":
            return rounds.next_round_at(tournament)
        terms, round_ = tournament.terms, latest[0]
        at_ease = terms.days and now < rounds.deadline(terms, round_)
        usual = _CHECK_LEAGUES_EVERY if at_ease else _CHECK_TABLES_EVERY
        times = rounds.grace_ends(terms, round_), rounds.deadline(terms, round_)
        return min([now + usual, *(at for at in times if at > now)])

    async def _follow_table(self, tournament: Tournament, round_: Round, match: Match) -> None:
        assert match.table is not None
        tables, over = self._server.tables, bool(match.result or round_.ended)
        if not over:
            await self.open_table(tournament, match)
        try:
            table = await tables.read(match.table)
        except RefusedError:  # It was never opened, or the operator has closed it.
            late = time.time() >= rounds.deadline(tournament.terms, round_)
            if over or late:
                noting = partial(_note, match.table, Result("forfeit"), None, True)
                await self.change(tournament.id, noting)
            return
        if table.status == "finished":
            noting = partial(_note, match.table, matches.result_at(table), table.game_id, True)
            await self.change(tournament.id, noting)
        elif over:
            async with tables.use(match.table) as live:
                await live.commit(lambda now: [] if now.status == "finished" else [Stopped()])
            await self.change(tournament.id, partial(_note, match.table, None, table.game_id, True))
        elif matches.reseating(table, tournament.seats(match)):
            async with tables.use(match.table) as live:
                # Another node may have made a later substitution since this pass began.
                seats = (await self._run(storage.read, tournament.id))[1].seats(match)
                await live.commit(lambda now: matches.reseating(now, seats))
        elif result := await self._overdue(tournament, round_, match, table):
            await self.change(tournament.id, partial(_note, match.table, result, None, False))

    async def _overdue(
        self, tournament: Tournament, round_: Round, match: Match, table: Table
    ) -> Result | None:
        """The result of a match that can be waited for no longer."""
        terms, now, seats = tournament.terms, time.time(), tournament.seats(match)
        people = {one.id for one in seats if one.kind == "player"}
        if not people:  # Bots do not play on by themselves.
            return matches.result_at(table)
        late = now >= rounds.deadline(terms, round_)
        just_back = round_.began < self._awake_since > now - _RETURN_SECONDS
        if just_back or not (late or (not terms.days and now >= rounds.grace_ends(terms, round_))):
            return None
        here = people & await self._server.tables.visitors(match.table or "")
        if table.status == "waiting":
            starting = here == people or (here and terms.absent == "bot")
            return (
                None
                if starting and not late
                else rounds.forfeit(tournament, match, {*here, *match.came})
            )
        deserted = not here and now > max(table.since, self._awake_since) + DESERTED_SECONDS
        return matches.result_at(table) if late or deserted else None

    async def _follow_pad(self, tournament: Tournament, round_: Round, match: Match) -> None:
        result = None
        if match.pad:
            with contextlib.suppress(RefusedError):  # Its keeper has deleted it.
                pad = await run_in_thread(view_of, await self._run(pads.read, match.pad))
                result = matches.result_on(tournament.terms, pad)
        if not match.result and time.time() >= rounds.deadline(tournament.terms, round_):
            result = result or Result("forfeit")
        elif result is None or result.how == "stopped" or result == match.result:
            return
        number, table, reported = len(tournament.rounds), round_.matches.index(match) + 1, result

        def note(now: Tournament) -> None:
            if _follows_pad(now, now.rounds[number - 1], rounds.match_at(now, number, table)):
                rounds.type_result(now, number, table, reported, time.time())

        await self.change(tournament.id, note)


def _follows_pad(tournament: Tournament, round_: Round, match: Match) -> bool:
    """A slip on a pad can be put right for a while, unless the organiser has had a word."""
    recent = round_.ended is None or time.time() < round_.ended + _PAD_CORRECTIONS_SECONDS
    current = round_ is tournament.rounds[-1] and recent and not tournament.ended_early
    return current and (match.result is None or match.result.how == "played")


def _note(
    table_id: str, result: Result | None, game_id: str | None, settled: bool, tournament: Tournament
) -> None:
    for match in (match for round_ in tournament.rounds for match in round_.matches):
        if match.table == table_id:
            match.game, match.settled = game_id or match.game, settled or match.settled
            if match.result is None and not tournament.ended_early:
                match.result = result
                rounds.end_if_played(tournament, time.time())
