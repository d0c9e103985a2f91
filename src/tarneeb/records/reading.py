"""JSON as people save it, and its fields with plain complaints."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from tarneeb.rules.errors import RecordError, TarneebError, UnreadableError, quoted
from tarneeb.rules.notation import plain

MAX_BYTES = 5_000_000
_MAX_NUMBER = 10**9
_MAX_NESTING = 32
_STRINGS = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


FaultKind = Literal["empty", "size", "text", "format", "version", "heading", "hand", "action"]


class Fault(NamedTuple):
    """What is wrong with a record, for a reader whose language is not the message's."""

    kind: FaultKind
    place: tuple[int, ...] = ()  # From 1: the line of text; or the hand, and then the action.


NOT_TEXT = Fault("text")


class FaultyRecordError(RecordError):
    def __init__(self, message: str, fault: Fault) -> None:
        super().__init__(message)
        self.fault = fault

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.fault)


def nests_deeper(data: bytes, levels: int) -> bool:
    """Looks at UTF-8 JSON without parsing it, which might run out of stack."""
    if data.count(b"[") + data.count(b"{") <= levels:
        return False
    depth = 0
    for bracket in re.sub(rb"[^][{}]+", b"", _STRINGS.sub(b"", data)):
        depth += 1 if bracket in b"[{" else -1
        if depth > levels:
            return True
    return False


def read_json(data: str | bytes) -> object:
    """UTF-8, -16 or -32, with or without a byte-order mark."""
    if not isinstance(data, str | bytes | bytearray):
        raise RecordError(f"it should be JSON as text, not {quoted(data)}")
    if len(data) > MAX_BYTES:
        raise FaultyRecordError("it is over 5 MB, which no game record is", Fault("size"))
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        if not (text := text.lstrip("\ufeff")).strip():
            raise FaultyRecordError("it is empty", Fault("empty"))
        if nests_deeper(text.encode(errors="replace"), _MAX_NESTING):
            raise RecordError(f"it is nested too deeply: over {_MAX_NESTING} levels")
        return json.loads(text, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        raise RecordError(f"byte {error.start} is not Unicode text; save it as UTF-8") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        found = error.doc[error.pos : error.pos + 20].partition("\n")[0]
        near = f", near {quoted(found)}" if found else ""
        problem = error.msg.lower().removesuffix(" at")
        fault = Fault("text", (error.lineno,))
        raise FaultyRecordError(f"it is not JSON: {problem} at {place}{near}", fault) from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError("it holds a number too long to read") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields and fields[name] != value:
            raise RecordError(f"{quoted(name)} is given twice, with different values")
        fields[name] = value
    return fields


@contextmanager
def at(place: str, fault: Fault = NOT_TEXT) -> Iterator[None]:
    """Names the place in any complaint raised inside. The innermost fault stands."""
    try:
        yield
    except TarneebError as error:
        fault = error.fault if isinstance(error, FaultyRecordError) else fault
        raise FaultyRecordError(f"{place}: {error}", fault) from None


def _complaint(name: str, expected: str, value: object) -> UnreadableError:
    problem = "is missing" if value is None else f"should be {expected}, not {quoted(value)}"
    return UnreadableError(f"{name} {problem}")


def an_object(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _complaint(name, "an object", value)
    return value


def a_list(value: object, name: str, length: int | None = None) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise _complaint(name, "a list" if length is None else f"a list of {length}", value)
    return value


def a_text(value: object, name: str) -> str:
    # JSON can spell half a surrogate pair, which cannot be printed or saved again.
    if not isinstance(value, str) or any("\ud800" <= char <= "\udfff" for char in value):
        raise _complaint(name, "text", value)
    return value


def a_number(value: object, name: str) -> int:
    """A whole number, however it was saved: 7, 7.0, "7" or "٧"."""
    number = value
    if isinstance(value, str):
        digits = plain(value).replace("\N{MINUS SIGN}", "-")
        number = int(digits) if digits.removeprefix("-").isdecimal() and len(digits) < 12 else None
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    if type(number) is not int or abs(number) > _MAX_NUMBER:
        raise _complaint(name, "a whole number", value)
    return number
