"""How much one client may ask of the server. docs/hosting.md lists these for hosts."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_network
from typing import NamedTuple

from starlette.types import Scope

from tarneeb.records.reading import nests_deeper
from tarneeb.tables.refusals import RefusedError

MESSAGE_BYTES = 4096
BODY_BYTES = 16384
RECORD_BYTES = 1_000_000  # A game of 100 hands is about 100 KB.
NESTING = 8
HELLO_SECONDS = HEADERS_SECONDS = 10
UNREAD_BYTES = 256 * 1024
SOCKETS_PER_PLAYER = 10
SOCKETS_PER_ADDRESS = 400


class Rate(NamedTuple):
    what: str
    at_once: int
    a_minute: int


# Sized so that a full café behind one address never meets them.
GUESTS = Rate("new guests", 200, 10)
TABLES = Rate("new tables", 100, 10)
DAILY_DEALS = Rate("daily deals", 200, 60)
GUESSES = Rate("wrong codes", 30, 6)
SIGN_INS = Rate("tries at signing in", 20, 4)
REQUESTS = Rate("requests", 1500, 6000)  # Quick match asks once a second, for each person.
MESSAGES = Rate("messages", 60, 600)
# For each player.
SAYINGS = Rate("chat messages", 5, 15)
SEAT_REQUESTS = Rate("requests for a seat", 4, 2)
HINTS = Rate("hints", 20, 40)
DOWNLOADS = Rate("downloads", 3, 1)
KEYS = Rate("new passkeys and recovery codes", 10, 2)
GATHERINGS = Rate("new groups and tournaments", 10, 1)
PUZZLES = Rate("answers to puzzles", 30, 30)
# For each address. A review is one seat's of one hand, and one already made is free.
REVIEWS = Rate("reviews", 120, 30)
POSITIONS = Rate("questions about a position", 120, 40)
PADS = Rate("new score pads", 40, 4)
READINGS = Rate("readings of games and score pads", 1000, 600)
# Beyond this they are slowed and not refused. A game is about 600.
INSTANT_MOVES = Rate("moves at instant pace", 100_000, 12_000)


def check_nesting(data: bytes) -> None:
    if nests_deeper(data, NESTING):
        raise RefusedError("malformed", f"JSON may be nested {NESTING} deep at most")


def address_of(scope: Scope) -> str:
    """Who is asking. An IPv6 household has a whole /64 to choose from, so that is one address."""
    host: str = (scope.get("client") or ("",))[0]
    try:
        ip = IPv6Address(host)
    except ValueError:
        return host
    return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))


class Limits:
    def __init__(self, on: bool) -> None:
        self._on = on
        # When each allowance will be whole again; one that is whole needs no entry.
        self._whole_at: dict[tuple[Rate, str], float] = {}
        self._sockets = Counter[str]()

    def spend(self, rate: Rate, who: str) -> None:
        if self.wait_for(rate, who):
            self.refund(rate, who)
            raise RefusedError("rate_limited", f"too many {rate.what}; wait a little")

    def wait_for(self, rate: Rate, who: str) -> float:
        """Spends one, and gives the seconds until the allowance has covered it."""
        if not self._on:
            return 0.0
        now, cost = time.monotonic(), 60 / rate.a_minute
        whole_at = self._whole_at[rate, who] = max(self._whole_at.get((rate, who), now), now) + cost
        return max(0.0, whole_at - now - (rate.at_once + 0.001) * cost)

    def refund(self, rate: Rate, who: str) -> None:
        if (rate, who) in self._whole_at:
            self._whole_at[rate, who] -= 60 / rate.a_minute

    def forget_the_idle(self) -> None:
        now = time.monotonic()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}

    @contextmanager
    def socket(self, who: str, most: int) -> Iterator[None]:
        if self._on and self._sockets[who] >= most:
            raise RefusedError("too_many_sockets", f"no more than {most} connections at once")
        self._sockets[who] += 1
        try:
            yield
        finally:
            self._sockets[who] -= 1
            if not self._sockets[who]:
                del self._sockets[who]
