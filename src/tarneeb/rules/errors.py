"""What the library raises. Each error has a stable `code` beside its message."""

import reprlib

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 40
_short.maxlevel = 2


def quoted(value: object) -> str:
    """Someone's input for a message: cut short, with control characters escaped."""
    return _short.repr(value)


class TarneebError(ValueError):
    """Bad input of any kind."""

    code = "malformed"


class UnreadableError(TarneebError):
    """Text or data that does not spell a card, a hand, a deal or a view."""


class IllegalActionError(TarneebError):
    """An action that the rules do not allow now."""

    code = "illegal"


class RulesError(TarneebError):
    """An unknown preset, house rule or value."""

    code = "bad_rules"


class RecordError(TarneebError):
    """A game record that cannot be read or does not replay."""

    code = "bad_record"


class BotError(TarneebError):
    """A bot that crashed, hung or broke the rules."""

    code = "bad_bot"
