"""Saying no, with a code that programs can rely on and that the page can translate."""

from typing import Literal, TypeAlias

Code: TypeAlias = Literal[
    "malformed",
    "illegal",
    "not_your_turn",
    "stale",
    "seat_taken",
    "table_full",
    "seats_open",
    "forbidden",
    "no_watching",
    "closed",
    "barred",
    "unauthorized",
    "not_found",
    "bad_rules",
    "bad_name",
    "bad_record",
    "bad_passkey",
    "bad_code",
    "bad_link",
    "full",
    "coach_busy",
    "no_coach",
    "too_large",
    "rate_limited",
    "too_many_sockets",
    "unavailable",
]


class RefusedError(Exception):
    """Nothing changed."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code: Code = code
