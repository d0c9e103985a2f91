"""Names and chat: any script, kept as text, with nothing that reorders or hides what follows."""

import unicodedata
from typing import NamedTuple

import regex

from tarneeb.server.lengths import MAX_NAME, MAX_TITLE
from tarneeb.tables.refusals import RefusedError

# Persian spelling and emoji need the two joiners, and a flag such as Scotland's needs its tags.
_JOINERS = "\u200c\u200d"
_FLAG = "\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f"
_INVISIBLE = regex.compile(rf"({_FLAG}|[{_JOINERS}\s])|[\p{{Cc}}\p{{Cf}}\p{{Cs}}]")
_CHARACTER = regex.compile(r"\X")


class Length(NamedTuple):
    """A limit on characters as a reader counts them. One of those can hold any number of marks."""

    characters: int
    size: int  # In bytes of UTF-8.

    def holds(self, text: str) -> bool:
        return len(text.encode()) <= self.size and len(_CHARACTER.findall(text)) <= self.characters


NAME = Length(MAX_NAME, 256)
TITLE = Length(MAX_TITLE, 512)


def clean_text(text: str) -> str:
    visible = _INVISIBLE.sub(r"\1", text)
    return " ".join(unicodedata.normalize("NFC", visible).split()).strip(" " + _JOINERS)


def clean_name(text: str) -> str:
    name = clean_text(text)
    if not NAME.holds(name):
        limit = f"{NAME.characters} characters and {NAME.size} bytes"
        raise RefusedError("bad_name", f"a name has at most {limit}")
    return name


def clean_title(text: str) -> str:
    """The name of a group or a tournament."""
    title = clean_text(text)
    if not title or not TITLE.holds(title):
        raise RefusedError("bad_name", f"this name has from 1 to {TITLE.characters} characters")
    return title


def shortened(text: str) -> str:
    """As much of the text as makes a name."""
    characters = _CHARACTER.findall(clean_text(text[: NAME.size]))[: NAME.characters]
    while not NAME.holds("".join(characters)):
        characters.pop()
    return "".join(characters).strip()
