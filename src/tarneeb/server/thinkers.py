"""Bots' decisions, made in worker processes. Under load, search shrinks before a table waits."""

import asyncio
import logging
import os
import pickle
import sys
import time
from asyncio.subprocess import PIPE, Process
from dataclasses import dataclass, field

from tarneeb.bots.levels import bot
from tarneeb.rules.cards import Action
from tarneeb.rules.view import View
from tarneeb.server import metrics, worker

FULL_MS = 150.0
# Even a table with no pauses lets its bots search a little.
_LEAST_SECONDS = 0.02
_GRACE_SECONDS = 2.0
_HUNG_SECONDS = 10.0
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

logger = logging.getLogger(__name__)


@dataclass(order=True, slots=True)
class _Question:
    due: float
    level: str = field(compare=False)
    view: View = field(compare=False)
    answer: asyncio.Future[Action | None] = field(compare=False)


class Thinkers:
    def __init__(self, workers: int) -> None:
        self._workers, self._ready = workers, 0
        self._questions = asyncio.PriorityQueue[_Question]()
        # These answer faster than a message to a worker could, so they run here.
        self._rule_bots = {level: bot(level) for level in ("easy", "normal")}
        metrics.WORKERS.set_function(lambda: self._ready)

    async def choose(self, level: str, view: View, due: float) -> Action:
        """The bot's action, by the time `due` if at all possible."""
        if level in self._rule_bots:
            return self._rule_bots[level].choose(view)
        if self._ready:
            due = max(due, time.time() + _LEAST_SECONDS)
            question = _Question(due, level, view, asyncio.get_running_loop().create_future())
            self._questions.put_nowait(question)
            try:
                async with asyncio.timeout(due - time.time() + _GRACE_SECONDS):
                    action = await question.answer
                if action is not None and action in view.legal:
                    return action
            except TimeoutError:
                pass
        metrics.FALLBACKS.inc()
        return self._rule_bots["normal"].choose(view)

    async def run(self) -> None:
        """Keeps the workers alive until cancelled."""
        await asyncio.gather(*(self._keep_worker() for _ in range(self._workers)))

    async def _keep_worker(self) -> None:
        rest = 1.0
        while True:
            began = time.monotonic()
            # -P: a folder named like one of our modules, where the server runs, must not load.
            command = (sys.executable, "-P", "-m", worker.__name__)
            process = await asyncio.create_subprocess_exec(
                *command, stdin=PIPE, stdout=PIPE, env=os.environ | _ONE_THREAD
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
        self._ready += 1
        try:
            while True:
                question = await self._questions.get()
                if question.answer.done():
                    continue
                action = None
                try:
                    asked = question.level, question.view, self._allowance(question.due)
                    process.stdin.write(pickle.dumps(asked))
                    async with asyncio.timeout(_HUNG_SECONDS):
                        action, seconds = (await process.stdout.readline()).decode().split()
                    metrics.THOUGHT_SECONDS.labels(question.level).observe(float(seconds))
                finally:
                    if not question.answer.done():
                        question.answer.set_result(action)
        except RuntimeError as error:  # uvloop's word for a pipe that has closed.
            raise OSError from error
        finally:
            self._ready -= 1

    def _allowance(self, due: float) -> float:
        """Half of the time left, shared with the questions waiting behind this one."""
        share = 500 * (due - time.time()) / (1 + self._questions.qsize() / self._ready)
        if share < FULL_MS:
            metrics.SHRUNK.inc()
        return max(0.0, min(FULL_MS, share))
