"""A bot worker process. It is sent views and nothing else, and exits when its input closes."""

import contextlib
import os
import pickle
import signal
import sys
import time

from tarneeb.bots.levels import LEVELS, bot

READY = "ready"


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if sys.platform != "win32":
        os.nice(5)  # People's moves come before bots' thoughts.
    bots = {level: bot(level) for level in LEVELS}
    with contextlib.suppress(EOFError, BrokenPipeError):
        os.write(sys.stdout.fileno(), f"{READY}\n".encode())
        while True:
            # Only the server that started this process writes to it.
            level, view, ms = pickle.load(sys.stdin.buffer)
            began = time.perf_counter()
            action = bots[level].choose(view, ms)
            os.write(sys.stdout.fileno(), f"{action} {time.perf_counter() - began}\n".encode())


if __name__ == "__main__":
    main()
