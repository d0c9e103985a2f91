"""The bot's side of the protocol: one JSON object a line in, and one out."""

import json
import logging
from typing import IO, Any

from tarneeb.arena.views import read_view
from tarneeb.bots.levels import Bot
from tarneeb.records.reading import an_object, read_json
from tarneeb.rules.errors import IllegalActionError, TarneebError, UnreadableError, quoted

PROTOCOL = 1
DEFAULT_MS = 300
MAX_MS = 3_600_000
MAX_LINE = 100_000


def speak(bot: Bot, name: str, requests: IO[bytes], replies: IO[bytes]) -> None:
    """Answers every line until the input closes."""
    while line := requests.readline(MAX_LINE + 1):
        if not line.strip():
            continue
        replies.write(json.dumps(reply_to(line, bot, name)).encode() + b"\n")
        replies.flush()
        while line and not line.endswith(b"\n"):
            line = requests.readline(MAX_LINE)


def reply_to(line: bytes, bot: Bot, name: str) -> dict[str, Any]:
    reply: dict[str, Any] = {"id": None}
    try:
        if len(line) > MAX_LINE:
            raise UnreadableError(f"the line is over {MAX_LINE:,} bytes")
        request = an_object(read_json(line), "a request")
        reply["id"] = request.get("id")
        if "view" in request:
            return reply | {"action": _action(request, bot)}
        if "hello" in request:
            return reply | {"name": name, "protocol": PROTOCOL}
        raise UnreadableError("a request has a view or a hello")
    except TarneebError as error:
        return reply | {"error": str(error)}
    except Exception as error:
        # A fault of ours costs one answer, not the whole match.
        logging.getLogger(__name__).error("%s failed on a request: %r", name, error)
        return reply | {"error": f"{name} could not answer: {error!r}"}


def _action(request: dict[str, Any], bot: Bot) -> str:
    view = read_view(request["view"])
    ms = DEFAULT_MS if request.get("ms") is None else request["ms"]
    if type(ms) not in (int, float) or not ms >= 0:
        raise UnreadableError(f"ms should be a number of milliseconds, not {quoted(ms)}")
    if not view.legal:
        raise IllegalActionError("it is not this seat's turn, so there is nothing to choose")
    return bot.choose(view, min(ms, MAX_MS))
