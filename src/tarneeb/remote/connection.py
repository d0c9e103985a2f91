"""Keeping a bot connected to its table."""

import json
import time
from contextlib import suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from tarneeb.remote.routes import Invitation, ServerError, refusal
from tarneeb.remote.seat import BotSeat, Message
from tarneeb.rules.errors import quoted

_OUTAGE_SECONDS = 300
_RETRY_SECONDS = 1
_GREETING_SECONDS = 30
_PASSING = ("unavailable", "rate_limited")
# The table moved on first, and a newer state says what is wanted now.
_OVERTAKEN = ("stale", "not_your_turn")


def stay(invitation: Invitation, token: str, seat: BotSeat) -> None:
    """Plays until the seat is done. A lost connection is made again, for five minutes."""
    accepted, lost_at = False, None
    while True:
        try:
            with connect(invitation.socket, max_queue=None) as socket:
                accepted = True
                socket.send(json.dumps({"type": "hello", "token": token}))
                # An outage ends with a state, for a dying server may still accept sockets.
                state, lost_at = _first_state(socket), None
                return _attend(socket, seat, state)
        except (OSError, WebSocketException) as error:
            if lost_at is None and accepted:
                lost_at = time.monotonic()
                seat.report("The connection is lost. Trying again.")
            if lost_at is None or time.monotonic() - lost_at > _OUTAGE_SECONDS:
                raise ServerError(f"cannot keep a connection to the table: {error}") from None
            time.sleep(_RETRY_SECONDS)


def _first_state(socket: ClientConnection) -> Message:
    while (message := _receive(socket, _GREETING_SECONDS))["type"] != "state":
        pass
    return message


def _attend(socket: ClientConnection, seat: BotSeat, state: Message) -> None:
    asked: Message | None = None
    try:
        seat.follow(state)
        while not seat.is_done(state):
            # A state is sent again when someone comes or goes, and needs no second answer.
            if (question := seat.question(state)) != asked:
                if question:
                    socket.send(json.dumps(seat.answer(state, question)))
                asked = question
            if (message := _receive(socket))["type"] == "state":
                seat.follow(state := message)
            elif message["type"] == "error" and message["code"] in _PASSING:
                time.sleep(_RETRY_SECONDS)
                asked = None
    finally:
        # However this ends, the others are not left waiting. A broken socket keeps the seat.
        with suppress(OSError, WebSocketException):
            socket.send(json.dumps({"type": "leave"}))


def _receive(socket: ClientConnection, seconds: float | None = None) -> Message:
    """The next message, unless it is a refusal that trying again will not cure."""
    text = socket.recv(seconds)
    try:
        message: Message = json.loads(text)
        refused = message["type"] == "error" and message["code"] not in _PASSING + _OVERTAKEN
    except (ValueError, LookupError, TypeError):
        raise ServerError(f"the server sent {quoted(text)}, which is not a message") from None
    if refused:
        raise refusal(message)
    return message
