"""What the player types."""

import sys
from typing import Literal, TypeAlias, get_args

from tarneeb.rules.calls import CALLS, Bid
from tarneeb.rules.cards import PASS, RANK, SUIT_NAMES, TRUMPS, Action
from tarneeb.rules.errors import IllegalActionError, UnreadableError, quoted
from tarneeb.rules.faces import index_of, spoken
from tarneeb.rules.games import variant_of
from tarneeb.rules.notation import plain, read_action
from tarneeb.rules.view import View

Request: TypeAlias = Literal["hint", "last", "score", "help", "quit"]

_REQUESTS: dict[str, Request] = {word: word for word in get_args(Request)}
_REQUESTS |= {"?": "hint", "؟": "hint", "exit": "quit"}
_LONGEST_LINE = 1000
_WITH_TRUMP = "Bid a number and its trump together: 7h, 8nt."


def typed_line() -> str:
    """Raises EOFError once the input is closed."""
    try:
        line = sys.stdin.readline(_LONGEST_LINE)
    except OSError:
        line = ""
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        print()  # A terminal would have echoed the line's end.
    return line


def request_in(line: str) -> Request | None:
    return _REQUESTS.get(plain(line).lower())


def action_in(line: str, view: View) -> Action:
    """A legal action, or an error that says what is wrong in the player's terms."""
    word = plain(line).upper()
    if not word and len(view.legal) == 1:
        return view.legal[0]
    if view.phase == "bid" and word == "P":
        word = PASS
    if view.phase == "bid" and word.isdecimal() and word.lstrip("0") not in view.legal:
        if variant_of(view.rules).bids_name_trump:
            raise IllegalActionError(_WITH_TRUMP)
        raise IllegalActionError(f"You cannot bid {word[:20]}.")
    if view.phase == "play":
        fitting = [card for card in view.legal if word in (card[1], index_of(card))]
        if len(fitting) > 1:
            raise UnreadableError(f"Which: {' or '.join(map(spoken, fitting))}?")
        word = fitting[0] if fitting else word
    try:
        action = read_action(word, view.phase)
    except UnreadableError:
        unknown = f"I don't know {quoted(line.strip())}. " if word else ""
        raise UnreadableError(f"{unknown}Type help to see what you can type.") from None
    if action not in view.legal:
        raise IllegalActionError(_why_not(action, view))
    return action


def _why_not(action: Action, view: View) -> str:
    if view.phase == "bid":
        if action in CALLS:
            call = f"bid {spoken(action)}" if isinstance(CALLS[action], Bid) else action
            return f"You cannot {call} now."
        with_trump = action in TRUMPS and variant_of(view.rules).bids_name_trump
        return _WITH_TRUMP if with_trump else "It is your turn to bid."
    if view.phase == "trump":
        return "Name a suit."
    if action not in RANK:
        return "Play one of your cards, with its suit: as, 10h."
    if action not in view.hand:
        return f"You don't hold {spoken(action)}."
    return f"You must {'follow' if view.trick else 'lead'} {SUIT_NAMES[view.legal[0][0]]}."
