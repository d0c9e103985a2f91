"""Who plays in a match: one of our levels, or the command that starts an outside program."""

import os
import shlex
import shutil
from dataclasses import dataclass
from typing import Self

from tarneeb.bots.levels import LEVELS, Bot
from tarneeb.rules.errors import BotError, UnreadableError, quoted
from tarneeb.rules.notation import plain, suggestion


@dataclass(frozen=True, slots=True)
class Entrant:
    """A level has no `command`."""

    name: str
    command: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str) -> Self:
        if (level := plain(text).lower()) in LEVELS:
            return cls(level)
        try:
            words = [text] if shutil.which(text) else _words(text)
        except ValueError as error:
            raise UnreadableError(f"cannot read the command {quoted(text)}: {error}") from None
        if words and shutil.which(words[0]):
            return cls(text, tuple(words))
        if words and os.path.isfile(words[0]):
            raise UnreadableError(
                f"{quoted(words[0])} is not executable; give a whole command, like 'python bot.py'"
            )
        name = words[0] if words else text
        hint = suggestion(name, LEVELS)
        raise UnreadableError(f"there is no level or program {quoted(name)}; {hint}")

    def fault(self, what: str) -> BotError:
        return BotError(f"the bot {self.name!r} {what}")


def name_of(player: Bot) -> str:
    if isinstance(player, type) or not hasattr(player, "choose"):
        raise BotError(f"a bot is an object with a choose(view, ms) method, not {quoted(player)}")
    return type(player).__name__


def _words(command: str) -> list[str]:
    # A Windows path's backslashes are not escapes.
    return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
