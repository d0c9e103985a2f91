"""The two things that we ask of numba through no public interface, each with a way to do without.

If a release of numba drops either, the bots make the same moves: they compile on every start, or
run more slowly. tests/test_private_apis.py then fails.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import numba


def without_reference_counts() -> dict[str, bool]:
    """Options for `njit` under which passing an array costs no atomic operation."""
    try:
        options = import_module("numba.core.cpu").CPUTargetOptions
    except (ImportError, AttributeError):
        return {}
    return {"_nrt": False} if hasattr(options, "_nrt") else {}


@contextmanager
def caching_in(folder: Path | None) -> Iterator[bool]:
    """Gives whether functions that are decorated inside the block can be cached in that folder.

    numba's own setting is for the whole process, and would move other libraries' caches too.
    """
    config: Any = getattr(numba, "config", None)
    if folder is None or not hasattr(config, "CACHE_DIR"):
        yield False
        return
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        yield True
    finally:
        config.CACHE_DIR = usual
