"""`tarneeb bot`: a level as a program that speaks the bot protocol."""

from typing import Annotated

import typer

from tarneeb.bots import levels
from tarneeb.cli.stopping import stop_as_on_ctrl_c


def bot(
    level: Annotated[str, typer.Argument(metavar="LEVEL", help=", ".join(levels.LEVELS))],
) -> None:
    """Run a bot that answers JSON requests on standard input, one a line."""
    from tarneeb.arena.protocol import run_bot

    level = levels.read_level(level)
    stop_as_on_ctrl_c()
    run_bot(levels.bot(level), level)
