"""`tarneeb join`: seat a bot at a table on a running server."""

from contextlib import ExitStack, closing
from functools import partial
from typing import Annotated

from typer import Argument, Option

from tarneeb.cli.options import ENTRANT, Milliseconds, whole
from tarneeb.cli.stopping import stop_as_on_ctrl_c


def join(
    link: Annotated[str, Argument(metavar="LINK", help="The table's link, or SERVER/CODE.")],
    player: Annotated[str, Argument(metavar="BOT", help=ENTRANT)],
    seat: Annotated[int | None, whole("If not the best one left.", most=3)] = None,
    name: Annotated[
        str | None, Option(metavar="NAME", help="If not the name that the bot gives.")
    ] = None,
    ms: Milliseconds = 300,
    games: Annotated[int | None, whole("Play so many, and leave.", least=1)] = None,
) -> None:
    """Seat a bot at a table on a running server."""
    from tarneeb.arena.entrants import Entrant
    from tarneeb.arena.program import Program
    from tarneeb.bots.levels import Bot, bot
    from tarneeb.remote.connection import stay
    from tarneeb.remote.routes import find_invitation, new_token
    from tarneeb.remote.seat import BotSeat
    from tarneeb.server.names import shortened

    entrant, invitation = Entrant.read(player), find_invitation(link)
    stop_as_on_ctrl_c()
    with ExitStack() as running:
        chooser: Bot
        if entrant.command:
            chooser = program = running.enter_context(closing(Program(entrant)))
            own_name = shortened(program.greet())
        else:
            chooser, own_name = bot(entrant.name), entrant.name
        token = new_token(invitation.server, own_name if name is None else name)
        report = partial(print, flush=True)
        stay(invitation, token, BotSeat(entrant, chooser, seat, ms, games, report))
