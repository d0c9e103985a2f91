"""Compiling with numba, and a cache that notices when an imported module changes."""

import functools
import hashlib
import os
import re
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

from tarneeb.bots.kernel.numba_internals import caching_in, without_reference_counts

F = TypeVar("F", bound=Callable[..., Any])

_IMPORT = re.compile(rb"^from ((?:tarneeb\.bots|training)[\w.]*) import", re.MULTILINE)
_numba: Any = numba
# Not at once, for two installed versions may share the cache.
_UNUSED_SECONDS = 30 * 24 * 3600


def compiled(function: F) -> F:
    """Compile on first call. It runs without the GIL, and may not allocate: see `scratch`."""
    return _compile(function)


def inlined(function: F) -> F:
    """As `compiled`, for small functions on the hot path."""
    return _compile(function, forceinline=True)


def inlined_as(signature: str) -> Callable[[F], F]:
    """As `inlined`, with one signature: numba otherwise compiles once for each constant passed."""
    return lambda function: _compile(function, signature, forceinline=True)


def _compile(function: F, signature: str | None = None, **options: bool) -> F:
    with caching_in(_cache_folder(function.__module__)) as cache:
        jit = _numba.njit(
            signature,
            cache=cache,
            error_model="numpy",
            no_cfunc_wrapper=True,
            nogil=True,
            **without_reference_counts(),
            **options,
        )
        return cast(F, jit(function))


@functools.cache
def _cache_folder(module: str) -> Path | None:
    """A folder for this version of the module, or None where nothing can be written.

    Those of its other versions go once they have lain unused for a month.
    """
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("tarneeb") / "kernel")
    folder = root / f"{module}-{_fingerprint(module)[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    with suppress(OSError):
        os.utime(folder)
        for version in root.glob(f"{module}-{'[0-9a-f]' * 16}"):
            if time.time() - version.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(version)
    return folder if os.access(folder, os.W_OK) else None


@functools.cache
def _fingerprint(module: str) -> str:
    """numba watches only a function's own file, yet compiles its callees into it."""
    source = Path(str(sys.modules[module].__file__)).read_bytes()
    imports = "".join(_fingerprint(name.decode()) for name in _IMPORT.findall(source))
    return hashlib.sha256(source + imports.encode()).hexdigest()
