"""Opening the record that a command was given."""

import sys
from typing import Annotated

import typer

from tarneeb.records.reading import MAX_BYTES
from tarneeb.records.record import Record
from tarneeb.rules.errors import RecordError
from tarneeb.rules.notation import printable

RecordFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A game record, or - for standard input.")
]


def open_record(file: str) -> Record:
    try:
        if file == "-":
            return Record.loads(sys.stdin.buffer.read(MAX_BYTES + 1))
        return Record.load(file)
    except OSError as error:
        raise RecordError(f"cannot read {printable(file)}: {error.strerror}") from None
    except RecordError as error:
        raise RecordError(f"{printable(file)}: {error}") from None
