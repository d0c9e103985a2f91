"""Work too long for the event loop, such as replaying a file or adding up a long score pad."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

Ts = TypeVarTuple("Ts")
T = TypeVar("T")

# Only one: a move waits for the interpreter's lock behind every thread that is busy.
_THREAD = ThreadPoolExecutor(1, "long-work")


async def run_in_thread(work: Callable[[*Ts], T], *args: *Ts) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work, *args)
