import subprocess
import sys

import pytest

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


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_a_stop_survives_the_compiler_and_nohup_is_obeyed(stop):
    if sys.platform == "win32":
        cannot_run("Windows has no SIGHUP")
    command = [sys.executable, "-c", COMPILING.format(stop)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.stdout, result.stderr) == ("stopped\n", "")
