"""A bot that answers a position alike on every node and in every version: answers are stored."""

import asyncio
import contextlib
import json
import time
from hashlib import sha256

from sqlalchemy import Connection, select

from tarneeb.rules.cards import Action
from tarneeb.rules.view import View
from tarneeb.server.workers.pool import Priority, WorkerPool
from tarneeb.store.database import Database, insert
from tarneeb.store.errors import StoreError
from tarneeb.store.schema import bot_answers
from tarneeb.tables.refusals import RefusedError

_RETRY_SECONDS = 0.5


class RepeatableBot:
    """It plays as `expert`."""

    def __init__(self, database: Database, workers: WorkerPool) -> None:
        self._run, self._workers = database.run, workers

    async def choose(self, view: View, priority: Priority = Priority.REPEATABLE_TURN) -> Action:
        """Waits for a worker and for the database, however long they take."""
        key = _key_of(view)
        while len(view.legal) > 1:
            with contextlib.suppress(RefusedError, StoreError):
                if stored := await self._run(_stored, key):
                    return stored
                action = await self._workers.choose_repeatably(view, priority)
                return await self._run(_store, key, action)
            await asyncio.sleep(_RETRY_SECONDS)
        return view.legal[0]


def _key_of(view: View) -> str:
    """Stored answers are found by it, so what is hashed must never change."""
    dealt = view.rules.to_json(), view.scores, view.dealer, view.turned, view.seat
    seen = sorted(view.hand), view.calls, view.trump, view.plays
    return sha256(json.dumps([*dealt, *seen], sort_keys=True).encode()).hexdigest()[:32]


def _stored(db: Connection, key: str) -> Action | None:
    action: Action | None = db.scalar(select(bot_answers.c.action).filter_by(key=key))
    return action


def _store(db: Connection, key: str, action: Action) -> Action:
    """Gives the answer that stands, which is another node's if that came first."""
    answer = insert(db, bot_answers).values(key=key, action=action, at=time.time())
    db.execute(answer.on_conflict_do_nothing())
    return _stored(db, key) or action
