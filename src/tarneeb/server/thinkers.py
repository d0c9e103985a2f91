"""Bots' decisions and the coach's, made in worker processes.

Under load the coach waits, and then search shrinks, before a table does.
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
from tarneeb.coach.verdicts import Advice, Judgement
from tarneeb.rules.cards import Action
from tarneeb.rules.house import Rules
from tarneeb.rules.view import View
from tarneeb.server import metrics, worker
from tarneeb.tables.refusals import RefusedError

FULL_MS = 150.0
# Even a table with no pauses lets its bots search a little.
_LEAST_SECONDS = 0.02
_GRACE_SECONDS = 2.0
_HUNG_SECONDS = 10.0
# The coach's questions of one rank, and how long each may wait for a worker.
MOST_WAITING = 64
_PATIENCE_SECONDS = 12.0
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

logger = logging.getLogger(__name__)


class Rank(IntEnum):
    """A free worker takes the first of these that waits. No job is longer than a decision."""

    TURN = 0
    HINT = 1
    REVIEW = 2
    UNWATCHED = 3


@dataclass(order=True, slots=True)
class _Question:
    rank: Rank
    due: float
    job: str = field(compare=False)
    given: tuple[Hashable, ...] = field(compare=False)
    answer: asyncio.Future[object] = field(compare=False, default_factory=asyncio.Future)


def _busy() -> RefusedError:
    return RefusedError("coach_busy", "the coach is starting or busy; try again in a moment")


class Thinkers:
    def __init__(self, workers: int) -> None:
        self._workers, self.ready = workers, 0
        self._questions = asyncio.PriorityQueue[_Question]()
        self._waiting = Counter[Rank]()
        self._consulting: dict[Hashable, _Question] = {}
        # These answer faster than a message to a worker could, so they run here.
        self._rule_bots = {level: bot(level) for level in ("easy", "normal")}
        metrics.WORKERS.set_function(lambda: self.ready)
        metrics.COACH_WAITING.set_function(lambda: len(self._consulting))

    async def choose(self, level: str, view: View, due: float) -> Action:
        """The bot's action, by the time `due` if at all possible."""
        if level in self._rule_bots:
            return self._rule_bots[level].choose(view)
        if self.ready:
            due = max(due, time.time() + _LEAST_SECONDS)
            question = self._put(_Question(Rank.TURN, due, level, (view,)))
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(due - time.time() + _GRACE_SECONDS):
                    action = await question.answer
                if isinstance(action, str) and action in view.legal:
                    return action
        metrics.FALLBACKS.inc()
        return self._rule_bots["normal"].choose(view)

    async def advise(self, view: View) -> Advice:
        return convert(await self._consult(Rank.HINT, "advise", view), Advice)

    async def judge(self, view: View, action: Action, rank: Rank) -> Judgement:
        return convert(await self._consult(rank, "judge", view, action), Judgement)

    async def chances(self, rules: Rules, totals: tuple[tuple[int, ...], ...]) -> list[float]:
        """Team 0's chance of winning the game at each of these scores."""
        return convert(await self._consult(Rank.HINT, "chances", rules, totals), list[float])

    def check_room(self, rank: Rank) -> None:
        """Refuses if the coach could not take a question now."""
        if not self._workers:
            raise RefusedError("no_coach", "this server runs no bot workers, so it has no coach")
        if not self.ready or self._waiting[rank] >= MOST_WAITING:
            raise _busy()

    async def _consult(self, rank: Rank, job: str, *given: Hashable) -> object:
        key = job, given
        if key not in self._consulting:
            self.check_room(rank)
            new = self._put(_Question(rank, time.time() + _PATIENCE_SECONDS, job, given))
            new.answer.add_done_callback(lambda _: self._consulting.pop(key))
            self._consulting[key] = new
        question = self._consulting[key]
        await asyncio.wait([question.answer], timeout=question.due - time.time())
        if not question.answer.done():
            raise _busy()
        if (answer := question.answer.result()) is None:
            raise RefusedError("unavailable", "the coach could not answer that")
        return answer

    def _put(self, question: _Question) -> _Question:
        self._waiting[question.rank] += 1
        self._questions.put_nowait(question)
        return question

    async def run(self) -> None:
        """Keeps the workers alive until cancelled."""
        await asyncio.gather(*(self._keep_worker() for _ in range(self._workers)))

    async def _keep_worker(self) -> None:
        rest = 1.0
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
                await self._serve(process)
            except (OSError, ValueError, TimeoutError):
                logger.warning("bot worker lost")
            finally:
                if process.returncode is None:
                    process.kill()
                await process.wait()
            rest = 1.0 if time.monotonic() - began > 60 else min(2 * rest, 60)
            await asyncio.sleep(rest)

    async def _serve(self, process: Process) -> None:
        assert process.stdin and process.stdout
        if (await process.stdout.readline()).decode().strip() != worker.READY:
            raise ValueError("the worker did not start")
        self.ready += 1
        try:
            while True:
                question = await self._questions.get()
                self._waiting[question.rank] -= 1
                answer = None
                try:
                    given = question.given
                    if question.rank == Rank.TURN and not question.answer.done():
                        given = *given, self._allowance(question.due)
                    elif question.answer.done() or question.due < time.time():
                        continue
                    process.stdin.write(pickle.dumps((question.job, given)))
                    async with asyncio.timeout(_HUNG_SECONDS):
                        answer, seconds = json.loads(await process.stdout.readline())
                    spent = metrics.COACH_SECONDS if question.rank else metrics.THOUGHT_SECONDS
                    spent.labels(question.job).observe(seconds)
                finally:
                    if not question.answer.done():
                        question.answer.set_result(answer)
        except RuntimeError as error:  # uvloop's word for a pipe that has closed.
            raise OSError from error
        finally:
            self.ready -= 1

    def _allowance(self, due: float) -> float:
        """Half of the time left, shared with the turns waiting behind this one."""
        share = 500 * (due - time.time()) / (1 + self._waiting[Rank.TURN] / self.ready)
        if share < FULL_MS:
            metrics.SHRUNK.inc()
        return max(0.0, min(FULL_MS, share))
