"""Writes the client's message types, web/src/wire.d.ts, from the server's."""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Struct, UnsetType, structs

from tarneeb.club.lobby import Noticeboard
from tarneeb.club.pad_edits import PadEdit
from tarneeb.club.pad_view import PadView
from tarneeb.server.wire.incoming import Incoming
from tarneeb.server.wire.outgoing import Outgoing
from tarneeb.server.wire.reviews import Coaching

TARGET = Path(__file__).parents[1] / "web" / "src" / "wire.d.ts"
PLAIN = {str: "string", bool: "boolean", NoneType: "null", dict: "object"}
PLAIN |= dict.fromkeys((int, float), "number")


def spell(kind: Any, named: dict[str, str]) -> str:
    """The TypeScript for a type. Each class met on the way is declared in `named`."""
    origin, args = get_origin(kind) or kind, get_args(kind)
    if origin in PLAIN:
        return PLAIN[origin]
    if origin is Literal:
        return " | ".join(map(json.dumps, args))
    parts = [spell(arg, named) for arg in args if arg not in (..., UnsetType)]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin in (list, tuple):
        return f"({parts[0]})[]" if len(parts) == 1 else f"[{', '.join(parts)}]"
    fields, optional = [], set()
    if issubclass(kind, Struct):
        optional = {field.name for field in structs.fields(kind) if not field.required}
        if tag := kind.__struct_config__.tag:
            fields.append(f'type: "{tag}"')
    for name, hint in get_type_hints(kind).items():
        if get_origin(hint) is not ClassVar:
            fields.append(f"{name}{'?' if name in optional else ''}: {spell(hint, named)}")
    named[kind.__name__] = "{\n" + "".join(f"  {field};\n" for field in fields) + "}"
    return str(kind.__name__)


def main() -> None:
    named: dict[str, str] = {}
    named["Outgoing"] = spell(Outgoing, named)
    named["Incoming"] = spell(Incoming, named)
    named["PadEdit"] = spell(PadEdit, named)
    spell(PadView | Coaching, named)
    spell(Noticeboard, named)
    declarations = "".join(f"export type {name} = {body};\n" for name, body in named.items())
    TARGET.write_text(f"// Written by scripts/wire_types.py.\n{declarations}", encoding="utf-8")


if __name__ == "__main__":
    main()
