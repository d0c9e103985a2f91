import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.commands import TARNEEB, tarneeb
from tests.serving import cannot_run

# As llvmlite does, it is called back from C, which drops an exception.
COMPILING = """
import ctypes, signal, time
from tarneeb.cli.stopping import stop_as_on_ctrl_c

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_IGN)
stop_as_on_ctrl_c()
signal.raise_signal(signal.SIGHUP)
hook = eval("lambda: s.raise_signal(s.{})", dict(s=signal, __name__="llvmlite.binding"))
try:
    ctypes.CFUNCTYPE(None)(hook)()
    for _ in range(1000):
        time.sleep(0.01)
except KeyboardInterrupt:
    print("stopped")
"""

INTERRUPTING = """
import os, signal, sys

signal.signal(signal.SIGINT, signal.default_int_handler)
terminal = int(os.environ.setdefault("TERMINAL", str(os.getpgrp())))

def interrupt(event, arguments):
    if event == "import" and arguments[0] == os.environ["INTERRUPT_AT"]:
        os.killpg(terminal, signal.SIGINT)

sys.addaudithook(interrupt)
"""


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_a_stop_survives_the_compiler_and_nohup_is_obeyed(stop):
    if sys.platform == "win32":
        cannot_run("Windows has no SIGHUP")
    command = [sys.executable, "-c", COMPILING.format(stop)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.stdout, result.stderr) == ("stopped\n", "")


def test_ctrl_c_at_any_moment_of_the_start_is_quiet(tmp_path):
    if sys.platform == "win32":
        cannot_run("Windows has no process groups")
    # Each is sent as a module begins to load, in the command or in a bot worker.
    (tmp_path / "sitecustomize.py").write_text(INTERRUPTING)
    for module in ("typer", "uvicorn", "alembic", "numba"):
        serve = [*TARNEEB, "serve", "--port", "0", "--database", f"sqlite:///{tmp_path}/{module}"]
        env = os.environ | {"PYTHONPATH": str(tmp_path), "INTERRUPT_AT": module}
        result = subprocess.run(
            serve, env=env, capture_output=True, text=True, start_new_session=True, check=False
        )
        assert result.returncode in (0, 130), result
        assert "Traceback" not in result.stderr, module


def test_help_gives_no_flag_a_type_and_the_version_is_told():
    assert "<bool>" not in tarneeb("--help").stdout + tarneeb("review", "--help").stdout
    assert tarneeb("--version").stdout == f"tarneeb {version('tarneeb')}\n"
