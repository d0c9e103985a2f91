"""Reading JSON as people save it, with errors that name the place of the fault."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

import msgspec

from tarneeb.rules.errors import RecordError, TarneebError, UnreadableError, quoted
from tarneeb.rules.notation import plain

T = TypeVar("T")

MAX_BYTES = 5_000_000
_BOUNDED = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]
_BYTE_ORDER_MARK = "\ufeff"
_MAX_NESTING = 32
_TYPE_WORDS = {
    "array": "a list",
    "bool": "true or false",
    "float": "a number",
    "int": "a number",
    "object": "an object",
    "str": "text",
}
_STRINGS = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


FaultKind = Literal["empty", "size", "text", "format", "version", "heading", "hand", "action"]


class Fault(NamedTuple):
    """What is wrong with a record, for a reader whose language is not the message's."""

    kind: FaultKind
    place: tuple[int, ...] = ()  # From 1: the line of text; or the hand, and then the action.


NOT_TEXT = Fault("text")


class FaultyRecordError(RecordError):
    """A `RecordError` that also says what is wrong in a form that the page can translate."""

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


class _Decoder(json.JSONDecoder):
    """Checks the text that `json.loads` has decoded, before it is parsed."""

    def decode(self, s: str, *_: Any) -> Any:
        if not (text := s.lstrip(_BYTE_ORDER_MARK)).strip():
            raise FaultyRecordError("it is empty", Fault("empty"))
        if nests_deeper(text.encode(errors="replace"), _MAX_NESTING):
            raise RecordError(f"it is nested too deeply: over {_MAX_NESTING} levels")
        return super().decode(text)


def read_json(data: str | bytes) -> object:
    """Bytes may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if not isinstance(data, str | bytes | bytearray):
        raise RecordError(f"it should be JSON as text, not {quoted(data)}")
    if len(data) > MAX_BYTES:
        raise FaultyRecordError("it is over 5 MB, which no game record is", Fault("size"))
    try:
        given = data.lstrip(_BYTE_ORDER_MARK) if isinstance(data, str) else data
        return json.loads(given, cls=_Decoder, object_pairs_hook=_without_repeats)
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
    """Adds the place to any error raised inside. The innermost `fault` is the one kept."""
    try:
        yield
    except TarneebError as error:
        fault = error.fault if isinstance(error, FaultyRecordError) else fault
        raise FaultyRecordError(f"{place}: {error}", fault) from None


class Whole(int):
    """In a shape, a whole number however it was saved: 7, 7.0, "7" or "٧"."""


def shaped(data: object, shape: type[T]) -> T:
    """Parsed JSON as a struct. Fields that the struct lacks are ignored."""
    try:
        return msgspec.convert(data, shape, dec_hook=_read_whole)
    except msgspec.ValidationError as error:
        complaint = str(error).replace("`$.", "`").replace(" - at ", " at ")
        complaint = re.sub(r"(?<=xpected )`[^`]+`|(?<=got )`[^`]+`", _in_words, complaint)
        raise UnreadableError(complaint[0].lower() + complaint[1:]) from None
    except UnicodeError:
        raise UnreadableError("it holds half of a surrogate pair, which is not text") from None


def _in_words(types: re.Match[str]) -> str:
    return " or ".join(_TYPE_WORDS.get(name, name) for name in types[0].strip("`").split(" | "))


def _read_whole(_: type, value: object) -> Whole:
    given = plain(value).replace("\N{MINUS SIGN}", "-") if isinstance(value, str) else value
    with suppress(msgspec.ValidationError, UnicodeError):
        if isinstance(given, str):
            given = re.sub(r"^(-?)0+(?=\d)", r"\1", given)
        return Whole(msgspec.convert(given, _BOUNDED, strict=False))
    raise ValueError(f"Expected a whole number, got {quoted(value)}")
