"""`tarneeb play`: a game in the terminal."""

import shlex
import signal
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from tarneeb.bots.levels import LEVELS, bot, read_level
from tarneeb.cli.files import open_record
from tarneeb.cli.options import PRESET, HouseRules, Milliseconds, rules_given, whole
from tarneeb.cli.stopping import stop_as_on_ctrl_c
from tarneeb.records.record import Record
from tarneeb.rules.errors import RecordError
from tarneeb.rules.game import Game
from tarneeb.rules.notation import printable


def play(
    level: Annotated[
        str, Option(metavar="LEVEL", help=f"The opponents': {', '.join(LEVELS)}.")
    ] = "normal",
    partner: Annotated[str, Option(metavar="LEVEL", help="Your partner's.")] = "expert",
    rules: Annotated[str | None, PRESET] = None,
    house: HouseRules = None,
    save: Annotated[
        Path | None, Option(metavar="FILE", help="For the record, if not your data folder.")
    ] = None,
    resume: Annotated[Path | None, Option(metavar="FILE", help="Go on with a saved game.")] = None,
    seed: Annotated[int | None, whole("Decides the deals.")] = None,
    ms: Milliseconds = 300,
) -> None:
    """Play a game in the terminal, with a bot partner against two bots."""
    from tarneeb.terminal import saving
    from tarneeb.terminal.screen import NAMES, Screen
    from tarneeb.terminal.sitting import Sitting

    if resume and (rules or house):
        raise BadParameter("a resumed game keeps its own rules")
    levels = {1: read_level(level), 2: read_level(partner), 3: read_level(level)}
    if resume:
        record = open_record(str(resume))
        if record.game.winner is not None:
            raise RecordError(f"{printable(str(resume))}: that game is over")
    else:
        record = Record(Game.start(rules_given(rules or "classic", house)), NAMES)

    stop_as_on_ctrl_c()
    screen, game = Screen(), record.game
    with screen.waiting("Waking the bots. The first time takes a minute."):
        bots = {seat: bot(named, seed or 0) for seat, named in levels.items()}
    file = resume if resume and not save else saving.new_file(save)
    sitting = Sitting(record, bots, screen, seed, ms)

    def keep() -> bool:
        try:
            saving.save(sitting.record, file)
        except RecordError as error:
            screen.say(f"Not saved: {error}")
            return False
        return True

    try:
        keep()
        screen.say(f"{game.rules.preset}, to {game.rules.target}", "bold")
        screen.say(f"Your partner is {levels[2]}, and your opponents are {levels[1]}.")
        screen.say("Type help at any turn.")
        with suppress(EOFError):
            sitting.play(between_hands=keep)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second Ctrl-C must not lose the game.
        if keep():
            then = "play --resume" if sitting.record.game.winner is None else "review --seat 0"
            screen.say_whole(f"\nSaved. Next: tarneeb {then} {shlex.quote(printable(str(file)))}")
        else:
            screen.say_whole(f"Here is the record, to copy:\n{sitting.record.dumps()}")
