"""Suits in a terminal."""

from rich.text import Text


def with_red_suits(words: str) -> Text:
    text = Text(words)
    text.highlight_regex(r"(?:\b(?:1[0-3]|[2-9JQKA]))?[♥♦]", "red")
    return text
