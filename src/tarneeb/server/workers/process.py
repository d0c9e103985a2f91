"""A bot worker process. It exits when its input closes.

For a hand in play it is sent views and scores alone.
"""

import contextlib
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable

from msgspec import json

from tarneeb.bots.levels import LEVELS, bot

READY = "ready"
_REPEATABLE_LAYOUTS = 300


def _jobs() -> dict[str, Callable[..., object]]:
    # Not at the top: the server imports this module too, and has no use for numba.
    from tarneeb.bots.learned.expert import Expert
    from tarneeb.coach.chances import chance_to_win
    from tarneeb.coach.exact import solve
    from tarneeb.coach.imagining import likely_hands
    from tarneeb.coach.judging import advise, judge, rank_all
    from tarneeb.coach.performance import performance
    from tarneeb.coach.swings import swings

    return {level: bot(level).choose for level in LEVELS} | {
        "repeatable": Expert(layouts=_REPEATABLE_LAYOUTS).choose,
        "performance": performance,
        "swings": swings,
        "advise": advise,
        "judge": judge,
        "rank_all": rank_all,
        "likely_hands": likely_hands,
        "solve": solve,
        "chances": lambda rules, totals: [chance_to_win(rules, scores) for scores in totals],
    }


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if sys.platform != "win32":
        os.nice(5)  # People's moves come before bots' thoughts.
    jobs, output = _jobs(), sys.stdout.fileno()
    with contextlib.suppress(EOFError, BrokenPipeError):
        os.write(output, f"{READY}\n".encode())
        while True:
            # Only the server that started this process writes to it.
            job, given = pickle.load(sys.stdin.buffer)
            began = time.perf_counter()
            try:
                answer = jobs[job](*given)
            except Exception:  # One odd position must not cost every table its bots.
                traceback.print_exc()
                answer = None
            os.write(output, json.encode([answer, time.perf_counter() - began]) + b"\n")


if __name__ == "__main__":
    main()
