"""Playing a match's pairs in worker processes, which never outlive it."""

import multiprocessing
import os
import signal
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from threading import Lock, Thread, current_thread, main_thread

from tarneeb.arena.match import Match, Pair, play_pair
from tarneeb.arena.program import Program
from tarneeb.bots.levels import Bot, bot
from tarneeb.rules.errors import BotError

_EXIT_SECONDS = 10


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_in_workers(match: Match, jobs: int) -> Generator[Pair, None, None]:
    """The pairs, as they finish. Closing the generator ends the match."""
    context = multiprocessing.get_context("spawn")
    # Workers watch this pipe, which closes however this process ends.
    lifeline, our_end = context.Pipe(duplex=False)
    numbers, workers, busy = iter(range(match.pairs)), [], []
    try:
        with _ctrl_c_ignored():
            for _ in range(min(jobs, match.pairs)):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_work, args=(match, theirs, lifeline))
                worker.start()
                workers.append(worker)
                theirs.close()
                ours.send(next(numbers))
                busy.append(ours)
        while busy:
            ready = wait(busy)
            for pipe in [pipe for pipe in busy if pipe in ready]:
                pair = _receive(pipe)
                if (number := next(numbers, None)) is None:
                    busy.remove(pipe)
                else:
                    pipe.send(number)
                yield pair
    finally:
        our_end.close()
        for worker in workers:
            worker.join(_EXIT_SECONDS)
            worker.kill()


def _receive(pipe: Connection) -> Pair:
    try:
        result: Pair | BotError = pipe.recv()
    except (EOFError, OSError):
        raise BotError("a worker process died, perhaps for lack of memory; try --jobs 1") from None
    if isinstance(result, BotError):
        raise result
    return result


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Workers inherit this, so Ctrl-C cannot catch them half started."""
    if current_thread() is not main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _work(match: Match, pipe: Connection, lifeline: Connection) -> None:
    # Only the lifeline ends a worker, so that it always ends its programs first.
    for stop in {"SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"}.intersection(dir(signal)):
        signal.signal(getattr(signal, stop), lambda *_: None)
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    programs: dict[int, Program] = {}
    starting = Lock()
    Thread(target=_end_with, args=(lifeline, programs, starting)).start()
    with suppress(EOFError, OSError):
        try:
            with starting:
                for seat, entrant in enumerate(match.entrants):
                    if entrant.command:
                        programs[seat] = Program(entrant)
            for program in programs.values():
                program.greet()
            bots: list[Bot] = [
                programs.get(seat) or bot(entrant.name, match.seed)
                for seat, entrant in enumerate(match.entrants)
            ]
            while True:
                pipe.send(play_pair(match, bots, pipe.recv()))
        except Exception as error:
            known = isinstance(error, BotError)
            pipe.send(error if known else BotError(f"the match broke down: {error!r}"))


def _end_with(lifeline: Connection, programs: dict[int, Program], starting: Lock) -> None:
    wait([lifeline])
    with starting:
        for program in programs.values():
            program.close()
        os._exit(0)
