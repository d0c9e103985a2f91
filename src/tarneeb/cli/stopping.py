"""Ctrl-C, and the other ways of being told to end."""

import signal
from _thread import interrupt_main
from threading import Timer
from traceback import walk_stack
from types import FrameType

_RETRY_SECONDS = 0.01


def stop_as_on_ctrl_c() -> None:
    """So that being told to end, or losing the terminal, tidies up in the same way."""
    for name in {"SIGINT", "SIGTERM", "SIGHUP"}.intersection(dir(signal)):
        if signal.getsignal(number := getattr(signal, name)) != signal.SIG_IGN:  # As by nohup.
            signal.signal(number, _interrupt)


def _interrupt(number: int, frame: FrameType | None) -> None:
    """Waits for the compiler's calls to return: they would swallow the exception, then crash."""
    modules = (caller.f_globals.get("__name__", "") for caller, _ in walk_stack(frame))
    if not any(module.startswith("llvmlite.") for module in modules):
        raise KeyboardInterrupt
    Timer(_RETRY_SECONDS, interrupt_main, [number]).start()
