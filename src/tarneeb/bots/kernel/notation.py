"""Between the rules library's values and the kernel's numbers."""

import functools
from collections.abc import Iterable, Sequence

import numpy as np

from tarneeb.bots.kernel.deal import (
    DEAL,
    DOUBLE,
    FIRST_SUIT_BID,
    PASS,
    PLAY,
    REDEAL,
    REDOUBLE,
    TRUMP,
    Deal,
)
from tarneeb.rules.games import Rules

_SUITS, _RANKS = "SHDC", "23456789TJQKA"
_TRUMPS = {trump: index for index, trump in enumerate([*_SUITS, "NT"])}
_SUIT_BIDS = [f"{tricks}{trump}" for tricks in range(7, 14) for trump in _TRUMPS]
_CALLS = (
    {"pass": PASS, "redeal": REDEAL, "double": DOUBLE, "redouble": REDOUBLE}
    | {str(bid): bid for bid in range(2, 14)}
    | {bid: code for code, bid in enumerate(_SUIT_BIDS, FIRST_SUIT_BID)}
)
_CARDS = {
    suit + rank: 16 * _TRUMPS[suit] + index for suit in _SUITS for index, rank in enumerate(_RANKS)
}
_CALL_NAMES, _TRUMP_NAMES, _CARD_NAMES = (
    {code: name for name, code in codes.items()} for codes in (_CALLS, _TRUMPS, _CARDS)
)

CODES = _CALLS | _TRUMPS | _CARDS


def action_name(phase: int, code: int) -> str:
    return (_CARD_NAMES if phase == PLAY else _TRUMP_NAMES if phase == TRUMP else _CALL_NAMES)[code]


def card_set(cards: Iterable[str]) -> int:
    return sum(1 << CODES[card] for card in cards)


def deal_under(rules: Rules, scores: Sequence[int]) -> Deal:
    """A record with the house rules and scores set, ready for `begin` or `shuffle`."""
    deal = np.frombuffer(bytearray(_blank_under(rules)), DEAL)[0]
    deal["scores"][: len(scores)] = scores
    return deal


@functools.lru_cache(maxsize=256)
def _blank_under(rules: Rules) -> bytes:
    deal = np.zeros(1, DEAL)
    deal["target"] = rules.target
    if rules.own_bids:
        deal["own_bids"] = True
        deal["always_hearts"] = rules.trump_from == "hearts"
        deal["bid_values"] = ("face", "double_from_7", "400").index(rules.bid_values)
        deal["rising_minimums"] = rules.rising_minimums
        deal["transfer"] = rules.failed_bid_to_opponents
        deal["opponents_positive"] = rules.win_needs == "opponents_positive"
        deal["partner_zero"] = rules.win_needs == "partner_not_negative"
        return deal.tobytes()
    deal["dealer_bids"] = rules.all_pass == "dealer_bids"
    deal["no_trump"] = rules.no_trump
    deal["weak_hand"] = rules.weak_hand
    deal["kaboot"] = rules.kaboot
    deal["defenders_kaboot"] = rules.defenders_kaboot
    deal["lose_at_minus"] = rules.lose_at_minus_target
    if rules.suit_bids:
        deal["suit_bids"] = deal["multiplier"] = deal["double_defenders"] = 1
        deal["spades_low"] = rules.suit_order == "CSHD"
        deal["three_passes"] = rules.auction_end == "three_passes"
        deal["redouble"] = rules.redouble
        deal["doubling_both"] = rules.doubling == "both"
    else:
        deal["one_round"] = rules.auction == "one_round"
        deal["first_lead_trump"] = rules.first_lead_trump
        deal["multiplier"] = rules.failed_bid_multiplier
        deal["gain_penalty"] = rules.defenders_gain == "penalty"
        deal["double_defenders"] = rules.double_defenders_on_13
    return deal.tobytes()
