"""Packs the browser's engine. web/engine.ts runs this inside Pyodide, with the folders mounted.

Only the modules that the engine imports are packed, and as bytecode, since compiling them would
take a phone several seconds at each start. The same source always gives the same bytes.
"""

import json
import marshal
import sys
import traceback
from collections.abc import Iterator, Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tarneeb.offline import stand_ins

SOURCE, WHEELS, OUT = Path("/source"), Path("/wheels"), Path("/out")
# Marks bytecode as never to be checked against its source.
_HEADER = MAGIC_NUMBER + b"\1" + bytes(11)
_DATA = ("tarneeb/coach/lessons/*.toml", "tarneeb/coach/puzzles/*.jsonl")


def import_all_that_is_used() -> None:
    stand_ins.install()
    from tarneeb.bots.levels import bot
    from tarneeb.offline.engine import Engine
    from tarneeb.offline.playing import LEVELS

    for level in LEVELS:
        bot(level)
    Engine().ask(json.dumps({"type": "course"}))
    try:
        bot("no such level")
    except ValueError:
        traceback.format_exc()


def bytecode(name: str, source: bytes) -> tuple[str, bytes]:
    # Docstrings are a fifth of the whole, and only Pyodide reads its own.
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
    return f"{name}c", _HEADER + marshal.dumps(code)


def imported_from(folder: Path) -> list[str]:
    files = {
        Path(getattr(module, "__file__", None) or "") for module in sys.modules.copy().values()
    }
    return [str(file.relative_to(folder)) for file in files if file.is_relative_to(folder)]


def files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for name in imported_from(folder):
        content = (folder / name).read_bytes()
        yield bytecode(name, content) if name.endswith(".py") else (name, content)


def write(name: str, files: Mapping[str, bytes]) -> None:
    """Uncompressed, since the whole is smaller when it is compressed as one."""
    with ZipFile(OUT / name, "w") as archive:
        for each in sorted(files):
            archive.writestr(ZipInfo(each), files[each])


def main() -> None:
    import_all_that_is_used()
    library = next(Path(entry) for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(library) as archive:
        # Frozen modules name a file too, and may be missing from the archive.
        used = set(imported_from(library)) & set(archive.namelist())
        write("python.zip", dict(bytecode(name, archive.read(name)) for name in used))
    data = (file for pattern in _DATA for file in SOURCE.glob(pattern))
    ours = {str(file.relative_to(SOURCE)): file.read_bytes() for file in data}
    write("tarneeb.zip", ours | dict(files_in(SOURCE)) | dict(files_in(WHEELS)))
    for path in SOURCE.glob("tarneeb/bots/learned/trained/*.npz"):
        with ZipFile(path) as archive:  # Only `expert` guesses at the hidden cards.
            needed = [name for name in archive.namelist() if not name.startswith("belief")]
            write(path.name, {name: archive.read(name) for name in needed})


if __name__ == "__main__":
    main()
