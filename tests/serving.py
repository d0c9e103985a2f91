"""Real servers for tests and benchmarks, each on a loopback port of its own."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import pytest

MODULE = (sys.executable, "-m", "tarneeb")


def cannot_run(reason):
    """Skips the test, except in CI, where nothing may be skipped."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def eventually(condition, seconds=30):
    """Waits for `condition()` to be true, and returns it."""
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, f"still not so after {seconds} s"
        time.sleep(0.02)
    return result


class Server:
    """`tarneeb serve`. It keeps its port across restarts.

    Unless `env` says otherwise it has no rate limits and no bot workers, so that it starts quickly.
    """

    def __init__(self, database_url, *args, env=None, command=MODULE):
        self.database_url = database_url
        self.command = [*command, "serve", "--database", database_url, *args]
        ours = {
            "TARNEEB_RATE_LIMITS": "off",
            "TARNEEB_WORKERS": "0",
            "TARNEEB_PREPARE_DEALS": "off",
        }
        if command == MODULE:
            ours["PYTHONMALLOC"] = "malloc"  # Saves `serve` restarting itself to set it.
        self.env = os.environ | ours | (env or {})
        self.port = 0
        self.process = None
        self._folder = tempfile.TemporaryDirectory()
        self._output = Path(self._folder.name, "output")

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed and logged since it last started."""
        return self._output.read_text(encoding="utf-8", errors="replace")

    def launch(self):
        with self._output.open("wb") as output:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=self._folder.name,
            )

    def start(self):
        if self.process is None or self.process.poll() is not None:
            self.launch()

        def printed_port():
            assert self.process.poll() is None, self.output
            return re.search(r"Tarneeb is at http://127\.0\.0\.1:(\d+)\n", self.output)

        self.port = int(eventually(printed_port, 120)[1])
        httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False).raise_for_status()
        return self

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *failure):
        self.stop()
        output = self.output
        self._folder.cleanup()
        assert "Traceback" not in output, output
