"""Joins the subcommands, and turns bad input into one plain message."""

import io
import sys

import typer

from tarneeb.cli.arena import arena
from tarneeb.cli.backup import backup
from tarneeb.cli.bot import bot
from tarneeb.cli.join import join
from tarneeb.cli.operate import bar, close, who
from tarneeb.cli.play import play
from tarneeb.cli.replay import replay
from tarneeb.cli.review import review
from tarneeb.cli.serve import serve
from tarneeb.cli.verify import verify
from tarneeb.rules.errors import TarneebError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(
    invoke_without_command=True,
    help="Tarneeb, Syrian 41 and 400. With no command: serve, and open the browser.",
)(serve)
app.command()(serve)
app.command()(backup)
app.command()(who)
app.command()(close)
app.command()(bar)
app.command()(play)
app.command()(replay)
app.command()(verify)
app.command()(review)
app.command()(bot)
app.command()(arena)
app.command()(join)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # What the terminal cannot show or spell becomes a question mark, not a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="tarneeb")
    except TarneebError as error:
        sys.exit(f"tarneeb: {error}")
