"""Measures the queued games, when the workers have nothing better to do."""

import asyncio
import contextlib
import logging
import time

from sqlalchemy import Connection, delete

from tarneeb.features.accounts import players
from tarneeb.features.ratings import cards, queue, scale
from tarneeb.features.ratings.parts import Part, ids_in, parts_in
from tarneeb.features.ratings.schema import performances
from tarneeb.rules.games import game_of
from tarneeb.server.core import Server
from tarneeb.server.game_events import GameEvent
from tarneeb.server.workers.threads import run_in_thread
from tarneeb.store.database import insert
from tarneeb.store.errors import StoreError
from tarneeb.tables.events import Bot
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

# A game that is never finished is looked at after this long, so that its deals count as well.
_ABANDONED_AFTER = 24 * 3600
_LOOK_EVERY = 5.0

logger = logging.getLogger(__name__)


class Rater:
    def __init__(self, server: Server) -> None:
        self._server, self._run = server, server.database.run
        self._wake = asyncio.Event()

    async def on_game_event(self, event: GameEvent) -> None:
        table = event.table
        if table.shuffles and table.game_id:
            left = any(isinstance(sitter, Bot) and sitter.stand_in for sitter in table.seats)
            wait = 0 if left or event.kind == "finished" else _ABANDONED_AFTER
            await self._run(queue.add, table.game_id, time.time() + wait)
            if not wait:
                self._wake.set()

    async def run(self) -> None:
        """Works through the queue until it is cancelled."""
        while self._server.settings.workers:
            self._wake.clear()
            with contextlib.suppress(StoreError):
                while self._server.workers.ready and (taken := await self._run(queue.take)):
                    await self._work_on(*taken)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_EVERY):
                    await self._wake.wait()

    async def _work_on(self, game_id: str, ticket: str) -> None:
        """A game that fails stays in the queue, and holds up no other."""
        try:
            await self.measure(game_id)
            await self._run(queue.done, game_id, ticket)
        except (RefusedError, StoreError):
            pass
        except Exception:
            logger.exception("game not rated")

    async def measure(self, game_id: str) -> None:
        entries = await self._server.log.game(game_id)
        people = await self._run(players.resolve, ids_in(entries))
        if not people:
            return
        now_called = {logged: player.id for logged, player in people.items()}
        table, parts = await run_in_thread(parts_in, entries, now_called)
        for who, part in parts.items() if table.shuffles else ():
            evidence = await self._evidence(table, part) if part.rated else None
            await self._run(_keep, who, game_id, table, part, evidence)

    async def _evidence(self, table: Table, part: Part) -> scale.Evidence | None:
        measure, hands = self._server.workers.performance, table.game.hands
        each = [await measure(hands[at], seat, table.notes[at].by_bot) for at, seat in part.hands]
        found = scale.evidence_of(scale.SCALES[game_of(table.rules.preset)], each, part.walked_out)
        return found if found.weight or found.walked_out else None


def _keep(
    db: Connection,
    player_id: str,
    game_id: str,
    table: Table,
    part: Part,
    evidence: scale.Evidence | None,
) -> None:
    row = {
        "game": game_of(table.rules.preset),
        "at": part.at,
        "version": scale.VERSION,
        **(
            evidence._asdict() if evidence else {"weight": None, "weighted": 0, "walked_out": False}
        ),
        **cards.holdings(part.dealt)._asdict(),
    }
    upsert = insert(db, performances).values(player_id=player_id, game_id=game_id, **row)
    # A slow node may have read the game before it ended.
    newer = performances.c.at <= part.at
    db.execute(
        upsert.on_conflict_do_update(index_elements=performances.primary_key, set_=row, where=newer)
    )
    # They may have been erased or merged while the game was being measured.
    now = players.current(db, player_id)
    if now is None or now.id != player_id:
        db.execute(delete(performances).filter_by(player_id=player_id, game_id=game_id))
        if now:
            _keep(db, now.id, game_id, table, part, evidence)
