"""How many workers this computer, or this container, has room for."""

import os
from contextlib import suppress
from pathlib import Path

_MOST = 4
_WORKER_BYTES, _SERVER_BYTES = 180e6, 300e6
_CGROUPS, _MINE = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")


def default_workers(cgroups: Path = _CGROUPS, mine: Path = _MINE) -> int:
    """One core is left to the server. There is always one worker, or there would be no coach."""
    affinity = getattr(os, "sched_getaffinity", None)
    room = [float(_MOST), (len(affinity(0)) if affinity else os.cpu_count() or 1) - 1]
    for folder in _folders(cgroups, mine):
        # Each limit has one name in cgroups version 2, and another in version 1.
        quota = _numbers(folder, "cpu.max", "cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us")
        if len(quota) == 2:
            room.append(quota[0] / quota[1] - 1)
        limits = _numbers(folder, "memory.max", "memory/memory.limit_in_bytes")
        room += [(limit - _SERVER_BYTES) / _WORKER_BYTES for limit in limits]
    return max(1, int(min(room)))


def _folders(cgroups: Path, mine: Path) -> list[Path]:
    """This process's group and those above it, whose limits hold too."""
    with suppress(OSError):
        own = Path(mine.read_text().partition("0::/")[2].strip())
        return [cgroups / each for each in (own, *own.parents)]
    return []


def _numbers(folder: Path, *files: str) -> list[int]:
    """`max` and -1, which mean no limit, are left out."""
    words = list[str]()
    for file in files:
        with suppress(OSError):
            words += (folder / file).read_text().split()
    return [int(word) for word in words if word.isdigit()]
