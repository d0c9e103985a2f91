"""Telling the host of a fault that may come a thousand times a second."""

import logging
import time

_AGAIN_AFTER = 60.0

logger = logging.getLogger(__name__)
_told: dict[tuple[str, str], float] = {}


def alert(event: str, reason: str) -> None:
    """Logs an error, unless the same one was logged in the last minute."""
    now = time.monotonic()
    for old in [key for key, at in _told.copy().items() if now >= at + _AGAIN_AFTER]:
        _told.pop(old, None)
    if (event, reason) not in _told:
        _told[event, reason] = now
        logger.error(event, extra={"reason": reason})
