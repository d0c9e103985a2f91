"""Stands in for NumPy. Arrays and records are ctypes', which round and wrap as NumPy's do."""

import ast
import ctypes
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

NDArray = list


class Kind(NamedTuple):
    """A type of number. Calling it converts one."""

    ctype: Any

    def __call__(self, number: float) -> Any:
        return self.ctype(number).value


int8, int16, int64 = Kind(ctypes.c_int8), Kind(ctypes.c_int16), Kind(ctypes.c_int64)
uint64, float32, float64 = Kind(ctypes.c_uint64), Kind(ctypes.c_float), Kind(ctypes.c_double)

_FORMATS: dict[str, Any] = {"|i1": "b", "<f4": "f", "<f8": "d"}


class _Record(ctypes.Structure):
    """It is also an array of one record, which is all that the kernel makes."""

    def __getitem__(self, field: str | int) -> Any:
        return getattr(self, field) if isinstance(field, str) else self

    def __setitem__(self, field: str, value: int) -> None:
        setattr(self, field, value)

    def tobytes(self) -> bytes:
        return bytes(self)


def dtype(fields: Iterable[Any], align: bool) -> type[_Record]:
    typed = [
        (name, kind.ctype * size[0][0] if size else kind.ctype) for name, kind, *size in fields
    ]
    return type("Record", (_Record,), {"_fields_": typed})


def zeros(one: int, record: type[_Record]) -> _Record:
    return record()


def frombuffer(data: bytearray, record: type[_Record]) -> _Record:
    return record.from_buffer(data)


def empty(size: int, kind: Kind) -> Any:
    return (kind.ctype * size)()


def array(numbers: Sequence[float], kind: Kind) -> Any:
    return (kind.ctype * len(numbers))(*numbers)


def maximum(numbers: Iterable[float], least: float) -> list[float]:
    return [max(number, least) for number in numbers]


@contextmanager
def load(path: Path, allow_pickle: bool) -> Iterator[dict[str, Any]]:
    with zipfile.ZipFile(path) as archive:
        yield {name.removesuffix(".npy"): _read(archive.read(name)) for name in archive.namelist()}


def _read(npy: bytes) -> Any:
    start = npy.index(b"\n", 10) + 1
    header = ast.literal_eval(npy[10:start].decode())
    return memoryview(npy)[start:].cast(_FORMATS[header["descr"]], header["shape"])
