"""The coach's sentences as plain text, with the cards, trumps and bids in them written out."""

import re

from tarneeb.coach.verdicts import Reason
from tarneeb.rules.cards import RANK, TRUMPS, Action
from tarneeb.rules.faces import index_of, spoken

_MARKER = re.compile(r"\[([SHDC][2-9TJQKA]?|\d*(?:[SHDC]|NT))\]")
_TRUMPS = dict(zip(TRUMPS, ["بستوني", "كبّة", "ديناري", "سباتي", "بدون طرنيب"], strict=True))
_RANKS = {"A": "أص", "K": "شايب", "Q": "بنت", "J": "شب"}
_CALLS = {"pass": "باس", "double": "دبل", "redouble": "ريدبل", "redeal": "إعادة توزيع"}


def spoken_in_arabic(action: Action) -> str:
    if action in RANK:
        return f"{_RANKS.get(action[1], index_of(action))} {_TRUMPS[action[0]]}"
    trump = action.lstrip("0123456789")
    named = _TRUMPS.get(trump) or _CALLS.get(trump, "")
    return f"{action.removesuffix(trump)} {named}".strip()


def in_english(reason: Reason) -> str:
    return _MARKER.sub(lambda found: spoken(found[1]), reason.en)


def in_arabic(reason: Reason) -> str:
    return _MARKER.sub(lambda found: spoken_in_arabic(found[1]), reason.ar)
