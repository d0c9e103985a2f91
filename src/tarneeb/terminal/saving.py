"""The file in which a terminal game is kept."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from tarneeb.records.record import Record
from tarneeb.rules.errors import RecordError
from tarneeb.rules.notation import printable


def new_file(wanted: Path | None) -> Path:
    """Takes the name at once, so that a game never replaces another file."""
    folder = user_data_path("tarneeb", appauthor=False) / "games"
    stamp = time.strftime("%Y-%m-%d-%H%M")
    for attempt in count(1):
        file = wanted or folder / f"{stamp}{f'-{attempt}' if attempt > 1 else ''}.json"
        try:
            if wanted is None:
                folder.mkdir(parents=True, exist_ok=True)
            file.touch(exist_ok=False)
        except OSError as error:
            if not (isinstance(error, FileExistsError) and file.exists()):
                raise _failure(file, error) from None
            if wanted:
                name = printable(str(file))
                raise RecordError(f"{name} exists; choose another name, or use --resume") from None
        else:
            break
    return file


def save(record: Record, file: Path) -> None:
    """Replaces the file in one step, so that a full disk leaves the last good copy."""
    file = file.resolve()
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        record.save(draft)
        draft.replace(file)
    except OSError as error:
        raise _failure(file, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _failure(file: Path, error: OSError) -> RecordError:
    return RecordError(f"cannot write {printable(str(file))}: {error.strerror}")
