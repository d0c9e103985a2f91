"""What may be said at a table."""

from typing import Literal, TypeAlias

from tarneeb.club.names import Length, clean_text
from tarneeb.tables.refusals import RefusedError

_LINE = Length(140, 2000)

# The page words each in its reader's language. None may say anything about cards.
Phrase: TypeAlias = Literal[
    "hello",
    "good_luck",
    "well_played",
    "thanks",
    "sorry",
    "no_worries",
    "one_moment",
    "your_turn",
    "good_game",
    "one_more",
    "goodbye",
    "thumbs_up",
    "applause",
    "laugh",
    "surprise",
    "coffee",
    "rose",
]


def checked_text(text: str) -> str:
    text = clean_text(text)
    if not text:
        raise RefusedError("malformed", "there is nothing in that to say")
    if not _LINE.holds(text):
        limit = f"{_LINE.characters} characters and {_LINE.size} bytes"
        raise RefusedError("too_large", f"a line of chat has at most {limit}")
    return text
