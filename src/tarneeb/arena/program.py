"""The arena's side of the protocol: an outside program, used like any other bot."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from io import BufferedReader, FileIO
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from tarneeb.arena.entrants import Entrant
from tarneeb.arena.protocol import MAX_LINE, PROTOCOL
from tarneeb.records.views import write_view
from tarneeb.rules.cards import Action
from tarneeb.rules.errors import quoted
from tarneeb.rules.view import View

START_SECONDS = 60.0
GRACE_SECONDS = 5.0
_EXIT_SECONDS = 0.5


class Program:
    """Started at once. Call `greet` before `choose`, and `close` whatever happens."""

    def __init__(self, entrant: Entrant) -> None:
        self._entrant, self._id = entrant, 0
        try:
            # In a session of its own, so that whatever it starts can be ended with it.
            self._process = subprocess.Popen(
                entrant.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
                start_new_session=True,
            )
        except OSError as error:
            raise entrant.fault(f"could not start: {error.strerror}") from None
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._converse, daemon=True).start()

    def greet(self) -> str:
        """Waits until it is ready, and gives the name that it calls itself."""
        reply = self._ask({"hello": PROTOCOL}, START_SECONDS)
        if (protocol := reply.get("protocol", PROTOCOL)) != PROTOCOL:
            raise self._entrant.fault(f"speaks protocol {quoted(protocol)}, not {PROTOCOL}")
        return str(reply.get("name") or "")

    def choose(self, view: View, ms: float = 300) -> Action:
        reply = self._ask({"view": write_view(view), "ms": ms}, ms / 1000 + GRACE_SECONDS)
        if not isinstance(action := reply.get("action"), str):
            raise self._entrant.fault(f"answered {quoted(reply)}, with no action as a string")
        return action

    def close(self) -> None:
        process = self._process
        assert process.stdin
        self._requests.put(b"")
        process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_EXIT_SECONDS)
        if sys.platform == "win32":
            process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def _converse(self) -> None:
        """On its own thread, since a stuck program can block a write as well as a read."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and isinstance(stdout, FileIO)
        with BufferedReader(stdout) as lines, suppress(OSError, ValueError):
            while request := self._requests.get():
                with suppress(OSError):  # Its last words may still be waiting to be read.
                    stdin.write(request)
                self._replies.put(lines.readline(MAX_LINE))
        self._replies.put(b"")

    def _ask(self, request: dict[str, Any], seconds: float) -> dict[str, Any]:
        self._id += 1
        self._requests.put(json.dumps({"id": self._id} | request).encode() + b"\n")
        try:
            line = self._replies.get(timeout=seconds)
        except Empty:
            raise self._entrant.fault(f"hung: it gave no answer in {seconds:g} s") from None
        if not line:
            raise self._entrant.fault(self._how_it_ended())
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            reply = None
        if not isinstance(reply, dict):
            said = quoted(line.decode(errors="replace").strip())
            raise self._entrant.fault(f"wrote {said}, not a JSON object; logs go to standard error")
        if reply.get("error") is not None:
            raise self._entrant.fault(f"reported an error: {str(reply['error'])[:300]!r}")
        if reply.get("id") != self._id:
            raise self._entrant.fault(f"gave id {quoted(reply.get('id'))} to request {self._id}")
        return reply

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its output without answering"
        how = f"on signal {-status}" if status < 0 else f"with status {status}"
        return f"crashed: it exited {how} before it answered"
