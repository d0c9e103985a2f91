"""The bot's side of the protocol: one JSON object a line in, and one out."""

import json
import logging
import sys
from contextlib import redirect_stdout
from math import isfinite
from typing import IO, Any

from tarneeb.arena.entrants import name_of
from tarneeb.bots.levels import Bot
from tarneeb.bots.rule.turn import seat_to_act
from tarneeb.records.reading import at, read_json, shaped
from tarneeb.records.views import read_view
from tarneeb.rules.errors import BotError, TarneebError, UnreadableError, quoted

PROTOCOL = 1
DEFAULT_MS = 300
MAX_MS = 3_600_000
MAX_LINE = 100_000


def run_bot(bot: Bot, name: str | None = None) -> None:
    """Speaks the bot protocol on standard input and output. What the bot prints goes to stderr."""
    called, replies = name_of(bot), sys.stdout.buffer
    with redirect_stdout(sys.stderr):
        speak(bot, name or called, sys.stdin.buffer, replies)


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
        with at("the request"):
            request = shaped(read_json(line), dict[str, Any])
        reply["id"] = _id(request)
        if "view" in request:
            return reply | {"action": _action(request, bot)}
        if "hello" in request:
            return reply | {"name": name, "protocol": PROTOCOL}
        raise UnreadableError("a request has a view or a hello")
    except TarneebError as error:
        return reply | {"error": str(error)}
    except Exception as error:
        # A bot's fault costs one answer, and its author is shown where it lies.
        logging.getLogger(__name__).exception("%s failed on a request", name)
        return reply | {"error": f"{name} could not answer: {error!r}"}


def _id(request: dict[str, Any]) -> object:
    sent = request.get("id")
    if isinstance(sent, list | dict) or (isinstance(sent, float) and not isfinite(sent)):
        raise UnreadableError(f"id should be a number or a string, not {quoted(sent)}")
    return sent


def _action(request: dict[str, Any], bot: Bot) -> str:
    view = read_view(request["view"])
    ms = DEFAULT_MS if request.get("ms") is None else request["ms"]
    if type(ms) not in (int, float) or not ms >= 0:
        raise UnreadableError(f"ms should be a number of milliseconds, not {quoted(ms)}")
    seat_to_act(view)
    if not isinstance(action := bot.choose(view, min(ms, MAX_MS)), str):
        raise BotError(f"choose gave {quoted(action)}, which is not a string")
    return action
