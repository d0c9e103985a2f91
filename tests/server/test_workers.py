"""The order in which one real worker takes its questions."""

import asyncio
import time

import pytest

from tarneeb.coach.decisions import decisions
from tarneeb.server.workers import pool as workers
from tarneeb.server.workers.pool import Priority, WorkerPool
from tarneeb.tables.refusals import RefusedError
from tests.reviewing import careless_game


def test_a_bots_turn_goes_before_a_hint_and_a_hint_before_reviews(monkeypatch):
    monkeypatch.setattr(workers, "MOST_WAITING", 2)
    late = list(decisions(careless_game("lina", 1, seed=1).table.game.hand))[-6:]
    pool, answered = WorkerPool(1), []

    async def noted(name, question):
        await question
        answered.append(name)

    def judged(decision, rank):
        return noted(rank.name, pool.judge(decision.view, decision.action, rank))

    async def one_too_many():
        with pytest.raises(RefusedError) as refused:
            await judged(late[5], Priority.REVIEW)
        assert refused.value.code == "coach_busy"

    async def ask_all_at_once():
        running = asyncio.create_task(pool.run())
        try:
            async with asyncio.timeout(300):
                while not pool.ready:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            await asyncio.gather(
                judged(late[0], Priority.UNWATCHED),
                judged(late[1], Priority.REVIEW),
                judged(late[2], Priority.REVIEW),
                one_too_many(),
                noted("HINT", pool.advise(late[3].view)),
                noted("TURN", pool.choose("hard", late[4].view, time.time() + 60)),
            )
        finally:
            running.cancel()
            await asyncio.wait([running])

    asyncio.run(ask_all_at_once())
    assert answered == ["TURN", "HINT", "REVIEW", "REVIEW", "UNWATCHED"]
