"""Suits in a terminal."""

import re

from rich.text import Text

from tarneeb.rules.faces import spoken

_MARKER = re.compile(r"\[([SHDC][2-9TJQKA]?)\]")


def in_signs(saying: str) -> str:
    """In the coach's sentences, `[ST]` becomes 10♠, and `[S]` ♠."""
    return _MARKER.sub(lambda found: spoken(found[1]), saying)


def with_red_suits(words: str) -> Text:
    text = Text(words)
    text.highlight_regex(r"(?:\b(?:10|[2-9JQKA]))?[♥♦]", "red")
    return text
