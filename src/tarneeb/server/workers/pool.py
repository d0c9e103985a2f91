"""Bots' decisions and the coach's, made in worker processes.

Under load the coach's jobs wait first, and then the bots search less, so that no table waits.
"""

import asyncio
import contextlib
import json
import logging
import os
import pickle
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import IntEnum

from msgspec import convert

from tarneeb.bots.levels import bot
from tarneeb.coach.verdicts import Advice, Judgement, Performance, Ranked
from tarneeb.rules.cards import Action, Card, Seat
from tarneeb.rules.ending import Ending
from tarneeb.rules.games import Rules
from tarneeb.rules.hand import Hand
from tarneeb.rules.view import View
from tarneeb.server import metrics
from tarneeb.server.workers import process as worker
from tarneeb.tables.refusals import RefusedError

FULL_MS = 150.0
# Even a table with no pauses lets its bots search a little.
_LEAST_SECONDS = 0.02
_GRACE_SECONDS = 2.0
_HUNG_SECONDS = 10.0
# A worker that dies more often than this, each time within a minute, is given a rest.
_QUICK_RESTARTS, _SOUND_SECONDS = 3, 60.0
# The coach's jobs of one priority, and how long each may wait for a worker.
MOST_WAITING = 64
_PATIENCE_SECONDS = 12.0
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

logger = logging.getLogger(__name__)


class Priority(IntEnum):
    """A free worker takes the first of these that waits. No job is longer than a decision."""

    TURN = 0
    REPEATABLE_TURN = 1
    HINT = 2
    REVIEW = 3
    UNWATCHED = 4


@dataclass(order=True, slots=True)
class _Job:
    priority: Priority
    due: float
    name: str = field(compare=False)
    args: tuple[Hashable, ...] = field(compare=False)
    answer: asyncio.Future[object] = field(compare=False, default_factory=asyncio.Future)


def _busy() -> RefusedError:
    return RefusedError("coach_busy", "the coach is starting or busy; try again in a moment")


class WorkerPool:
    """Keeps the worker processes running, and shares jobs among them by priority."""

    def __init__(self, workers: int) -> None:
        self._workers, self.ready = workers, 0
        self._queue = asyncio.PriorityQueue[_Job]()
        self._waiting = Counter[Priority]()
        self._coach_jobs: dict[Hashable, _Job] = {}
        # These answer faster than a message to a worker could, so they run here.
        self._rule_bots = {level: bot(level) for level in ("easy", "normal")}
        metrics.WORKERS.set_function(lambda: self.ready)
        metrics.COACH_WAITING.set_function(lambda: len(self._coach_jobs))

    async def choose(self, level: str, view: View, due: float) -> Action:
        """The bot's action, by the time `due` if at all possible."""
        if level in self._rule_bots:
            return self._rule_bots[level].choose(view)
        if self.ready:
            due = max(due, time.time() + _LEAST_SECONDS)
            job = self._put(_Job(Priority.TURN, due, level, (view,)))
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(due - time.time() + _GRACE_SECONDS):
                    action = await job.answer
                if isinstance(action, str) and action in view.legal:
                    return action
        metrics.FALLBACKS.inc()
        return self._rule_bots["normal"].choose(view)

    async def choose_repeatably(self, view: View, priority: Priority) -> Action:
        """`expert`'s action after a set amount of search. No weaker bot ever stands in."""
        return convert(await self._ask_coach(priority, "repeatable", view), Action)

    async def performance(self, hand: Hand, seat: Seat, by_bot: tuple[int, ...]) -> Performance:
        answer = await self._ask_coach(Priority.UNWATCHED, "performance", hand, seat, by_bot)
        return convert(answer, Performance)

    async def swings(self, hand: Hand, seat: Seat, priority: Priority) -> list[int]:
        return convert(await self._ask_coach(priority, "swings", hand, seat), list[int])

    async def advise(self, view: View) -> Advice:
        return convert(await self._ask_coach(Priority.HINT, "advise", view), Advice)

    async def judge(self, view: View, action: Action, priority: Priority) -> Judgement:
        return convert(await self._ask_coach(priority, "judge", view, action), Judgement)

    async def rank_all(self, view: View) -> list[Ranked]:
        return convert(await self._ask_coach(Priority.REVIEW, "rank_all", view), list[Ranked])

    async def likely_hands(self, view: View, seed: int) -> list[list[Card]]:
        hands = await self._ask_coach(Priority.HINT, "likely_hands", view, seed)
        return convert(hands, list[list[Card]])

    async def solve(self, ending: Ending) -> dict[Card, int]:
        return convert(await self._ask_coach(Priority.REVIEW, "solve", ending), dict[Card, int])

    async def chances(self, rules: Rules, totals: tuple[tuple[int, ...], ...]) -> list[float]:
        """Team 0's chance of winning the game at each of these scores."""
        return convert(await self._ask_coach(Priority.HINT, "chances", rules, totals), list[float])

    def check_capacity(self, priority: Priority) -> None:
        """Refuses if the coach could not take a job now."""
        if not self._workers:
            raise RefusedError("no_coach", "this server runs no bot workers, so it has no coach")
        if not self.ready or self._waiting[priority] >= MOST_WAITING:
            raise _busy()

    async def _ask_coach(self, priority: Priority, name: str, *args: Hashable) -> object:
        key = name, args
        if key not in self._coach_jobs:
            self.check_capacity(priority)
            new = self._put(_Job(priority, time.time() + _PATIENCE_SECONDS, name, args))
            new.answer.add_done_callback(lambda _: self._coach_jobs.pop(key))
            self._coach_jobs[key] = new
        job = self._coach_jobs[key]
        await asyncio.wait([job.answer], timeout=job.due - time.time())
        if not job.answer.done():
            raise _busy()
        if (answer := job.answer.result()) is None:
            raise RefusedError("unavailable", "the coach could not answer that")
        return answer

    def _put(self, job: _Job) -> _Job:
        self._waiting[job.priority] += 1
        self._queue.put_nowait(job)
        return job

    async def run(self) -> None:
        """Keeps the workers alive until cancelled."""
        await asyncio.gather(*(self._keep_worker() for _ in range(self._workers)))

    async def _keep_worker(self) -> None:
        failures = 0
        while True:
            began = time.monotonic()
            # -P: a folder named like one of our modules, where the server runs, must not load.
            command = (sys.executable, "-P", "-m", worker.__name__)
            # In the server's own session, Ctrl-C would reach it before it can ignore that.
            process = await asyncio.create_subprocess_exec(
                *command,
                stdin=PIPE,
                stdout=PIPE,
                env=os.environ | _ONE_THREAD,
                start_new_session=True,
            )
            try:
                started = await self._watch(process)
            finally:
                if process.returncode is None:
                    with contextlib.suppress(ProcessLookupError):
                        process.kill()
                await process.wait()
            logger.warning("bot worker lost" if started else "bot worker did not start")
            failures = 1 if time.monotonic() - began > _SOUND_SECONDS else failures + 1
            if not started or failures > _QUICK_RESTARTS:
                await asyncio.sleep(min(2 ** min(failures, 6), _SOUND_SECONDS))

    async def _watch(self, process: Process) -> bool:
        """Returns when the worker fails, even while it is idle. False if it was never ready."""
        assert process.stdout
        if (await process.stdout.readline()).strip() != worker.READY.encode():
            return False
        either = [asyncio.create_task(self._serve(process)), asyncio.create_task(process.wait())]
        try:
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in either:
                task.cancel()
            error, _ = await asyncio.gather(*either, return_exceptions=True)
        # RuntimeError is uvloop's word for a pipe that has closed.
        expected = (asyncio.CancelledError, OSError, ValueError, RuntimeError)
        if isinstance(error, BaseException) and not isinstance(error, expected):
            logger.error("bot worker not served", exc_info=error)
        return True

    async def _serve(self, process: Process) -> None:
        """Raises when the worker hangs or answers nonsense."""
        assert process.stdin and process.stdout
        self.ready += 1
        try:
            while True:
                job = await self._queue.get()
                self._waiting[job.priority] -= 1
                answer = None
                try:
                    args = job.args
                    if job.priority == Priority.TURN and not job.answer.done():
                        args = *args, self._allowance(job.due)
                    elif job.answer.done() or job.due < time.time():
                        continue
                    process.stdin.write(pickle.dumps((job.name, args)))
                    async with asyncio.timeout(_HUNG_SECONDS):
                        answer, seconds = json.loads(await process.stdout.readline())
                    spent = metrics.COACH_SECONDS if job.priority else metrics.THOUGHT_SECONDS
                    spent.labels(job.name).observe(seconds)
                finally:
                    if not job.answer.done():
                        job.answer.set_result(answer)
        finally:
            self.ready -= 1

    def _allowance(self, due: float) -> float:
        """Half of the time left, shared with the turns waiting behind this one."""
        share = 500 * (due - time.time()) / (1 + self._waiting[Priority.TURN] / self.ready)
        if share < FULL_MS:
            metrics.SHRUNK.inc()
        return max(0.0, min(FULL_MS, share))
