"""Joins the subcommands, and turns bad input into one plain message."""

import io
import os
import sys
from typing import Annotated

import typer

from tarneeb.cli.advise import advise
from tarneeb.cli.arena import arena
from tarneeb.cli.backup import backup, restore
from tarneeb.cli.bot import bot
from tarneeb.cli.join import join
from tarneeb.cli.operate import bar, close, rerate, unlist, who
from tarneeb.cli.play import play
from tarneeb.cli.replay import replay
from tarneeb.cli.review import review
from tarneeb.cli.serve import DatabaseUrl, Host, Port, PublicUrl, serve
from tarneeb.cli.verify import verify
from tarneeb.rules.errors import TarneebError

# Typer's boxed help gives every flag a type, as if it took a value.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"tarneeb {version('tarneeb')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _tarneeb(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Tarneeb and its sister games. With no command: serve, and open the browser."""
    if not context.invoked_subcommand:
        serve(context)


app.command()(serve)
app.command()(backup)
app.command()(restore)
app.command()(who)
app.command()(close)
app.command()(bar)
app.command()(unlist)
app.command()(rerate)
app.command()(play)
app.command()(replay)
app.command()(verify)
app.command()(review)
app.command()(advise)
app.command()(bot)
app.command()(arena)
app.command()(join)


def run() -> None:
    _prepare_streams()
    try:
        try:
            app(prog_name="tarneeb")
        finally:
            sys.stdout.flush()
    except TarneebError as error:
        sys.exit(f"tarneeb: {error}")
    except OSError as error:
        # Such as a full disk under the output, which Python would try once more to flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1 if isinstance(error, BrokenPipeError) else f"tarneeb: {error}")


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if (stream := getattr(sys, name)) is None:  # Closed by the caller.
            setattr(sys, name, open(os.devnull, mode, errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # What the terminal cannot show or spell becomes a question mark, not a crash.
            stream.reconfigure(errors="replace")
