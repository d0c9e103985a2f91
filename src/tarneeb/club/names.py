"""Names and chat: any script, kept as text, with nothing that reorders or hides what follows."""

import unicodedata

from tarneeb.tables.refusals import RefusedError

MAX_NAME = 16
# Persian spelling and emoji need these; every other invisible character goes.
_JOINERS = "\u200c\u200d"


def clean_text(text: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs") or c in _JOINERS)
    return "".join(kept).strip(" " + _JOINERS)


def clean_name(text: str) -> str:
    name = clean_text(text)
    if len(name) > MAX_NAME:
        raise RefusedError("bad_name", f"a name has at most {MAX_NAME} characters")
    return name
