"""`tarneeb bot`: a level as a program that speaks the bot protocol."""

import sys
from typing import Annotated

import typer

from tarneeb.bots import levels


def bot(
    level: Annotated[str, typer.Argument(metavar="LEVEL", help=", ".join(levels.LEVELS))],
) -> None:
    """Run a bot that answers JSON requests on standard input, one a line."""
    from tarneeb.arena.protocol import speak

    level = levels.read_level(level)
    speak(levels.bot(level), level, sys.stdin.buffer, sys.stdout.buffer)
