"""Keeping a bot connected to its table."""

import json
import time
from contextlib import suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from tarneeb.remote.routes import Invitation, ServerError, refusal
from tarneeb.remote.seat import BotSeat, Message

_OUTAGE_SECONDS = 300
_RETRY_SECONDS = 1
_PASSING = ("unavailable", "rate_limited")
# The table moved on first, and a newer state says what is wanted now.
_OVERTAKEN = ("stale", "not_your_turn")


def stay(invitation: Invitation, token: str, seat: BotSeat) -> None:
    """Plays until the seat is done. A lost connection is made again, for five minutes."""
    lost_at = None
    while True:
        try:
            with connect(invitation.socket, max_queue=None) as socket:
                socket.send(json.dumps({"type": "hello", "token": token}))
                lost_at = None
                return _attend(socket, seat)
        except (OSError, WebSocketException) as error:
            if lost_at is None and seat.seated:
                lost_at = time.monotonic()
                seat.report("The connection is lost. Trying again.")
            if lost_at is None or time.monotonic() - lost_at > _OUTAGE_SECONDS:
                raise ServerError(f"cannot keep a connection to the table: {error}") from None
            time.sleep(_RETRY_SECONDS)


def _attend(socket: ClientConnection, seat: BotSeat) -> None:
    state: Message | None = None
    asked: Message | None = None
    try:
        while not (state and seat.is_done(state)):
            message = json.loads(socket.recv())
            if message["type"] == "state":
                seat.follow(state := message)
            elif message["type"] == "error" and message["code"] in _PASSING:
                time.sleep(_RETRY_SECONDS)
                asked = None
            elif message["type"] == "error" and message["code"] not in _OVERTAKEN:
                raise refusal(message)
            # A state is sent again when someone comes or goes, and needs no second answer.
            if state and not seat.is_done(state) and (question := seat.question(state)) != asked:
                if question:
                    socket.send(json.dumps(seat.answer(state, question)))
                asked = question
    finally:
        # However this ends, the others are not left waiting. A broken socket keeps the seat.
        with suppress(OSError, WebSocketException):
            socket.send(json.dumps({"type": "leave"}))
