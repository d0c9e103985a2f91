"""One deal as a flat record that is cheap to copy.

A card is the bit `16 * suit + rank`, with rank 0 the two, and a set of cards is an integer. An
action is a card, a trump or a call, by the phase. A call is a number of tricks, a `suit_bid`, or
one of the constants below.
"""

from typing import Any, TypeAlias

import numpy as np

from tarneeb.bots.kernel.intrinsics import scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.rng import Rng, below

Deal: TypeAlias = Any

BID, TRUMP, PLAY, OVER = range(4)
PASS, REDEAL, DOUBLE, REDOUBLE, FIRST_SUIT_BID = 0, 1, 14, 15, 16
NO_TRUMP = 4
NONE = -1
FACE, DOUBLE_FROM_7, LEBANESE = range(3)
SUIT = 0x1FFF
DECK = 0x1FFF_1FFF_1FFF_1FFF

_HOUSE_RULES = (
    "own_bids target one_round dealer_bids first_lead_trump multiplier gain_penalty "
    "kaboot double_defenders lose_at_minus always_hearts bid_values rising_minimums transfer "
    "opponents_positive partner_zero no_trump weak_hand defenders_kaboot suit_bids spades_low "
    "three_passes redouble doubling_both"
)
_BY_SEAT = (
    "scores",  # In Tarneeb the first two, by team; the others stay 0.
    "hands",
    "barred",  # The cards that everyone knows a seat cannot hold.
    "bids",  # A seat's latest bid, or 0.
    "taken",
)
_PROGRESS = "dealer phase to_act calls passed contract declarer trump turned played tricks"
# The standing bid's trump and multiplier, and the calls since it that count towards the end.
_STANDING = "strain stake quiet redealt"
_TRICK = "position led winner winning"

DEAL = np.dtype(
    [(name, np.int64) for name in f"{_HOUSE_RULES} {_PROGRESS} {_STANDING} {_TRICK}".split()]
    + [(name, np.int64, (4,)) for name in _BY_SEAT]
    # With suit bids: by trump, the seats that named it; by seat and trump, how often; then by seat.
    + [("namers", np.int8, (8,)), ("named", np.int8, (32,))]
    + [(name, np.int8, (4,)) for name in ("first_bids", "last_calls", "doubles", "early_passes")]
    # What the play suggests, kept by `learned.memory`.
    + [(name, np.int64, (4,)) for name in ("likely", "leaders", "discarders", "signals")]
    + [("last_cards", np.int8, (16,)), ("manners", np.int8, (16,))]
    # What the play is for, set by `learned.stakes`.
    + [("payoffs", np.float32, (16,)), ("stakes", np.int64, (4,)), ("unit", np.float64)]
    # The merit of each contract and result, and which contracts have it so far.
    + [("priced", np.int64), ("merits", np.float32, (42 * 14,))],
    align=True,
)


def blank_deal() -> Deal:
    return np.zeros(1, DEAL)[0]


@inlined
def suit_of(card: int) -> int:
    return card >> 4


@inlined
def cards_of(suit: int) -> int:
    """No cards for `NO_TRUMP` or `NONE`."""
    return 0 if suit >> 2 else SUIT << 16 * (suit & 3)


@inlined
def ranks_in(cards: int, suit: int) -> int:
    return 0 if suit >> 2 else cards >> 16 * (suit & 3) & SUIT


@inlined
def first_side_suit(trump: int) -> int:
    """The side suits are `(trump + step) & 3`, for each step from this one up to 3."""
    return 0 if trump == NO_TRUMP else 1


@inlined
def suit_bid(tricks: int, strain: int) -> int:
    """The call that bids these tricks with this trump."""
    return FIRST_SUIT_BID + 5 * (tricks - 7) + strain


@inlined
def tricks_of(bid: int) -> int:
    return 7 + (bid - FIRST_SUIT_BID) // 5


@inlined
def strain_of(bid: int) -> int:
    return (bid - FIRST_SUIT_BID) % 5


@inlined
def unseen_by(deal: Deal, seat: int) -> int:
    return int(DECK & ~deal.played & ~deal.hands[seat])


@compiled
def begin(deal: Deal, dealer: int, turned: int) -> None:
    """Open the bidding. The house rules, scores and hands are already in place."""
    deal.dealer, deal.phase, deal.to_act = dealer, BID, (dealer + 1) & 3
    deal.calls = deal.passed = deal.contract = deal.played = deal.tricks = deal.position = 0
    deal.declarer = deal.trump = deal.turned = deal.led = deal.winner = deal.winning = NONE
    deal.strain, deal.stake = NONE, 1
    deal.quiet = deal.redealt = deal.priced = 0
    for index in range(32):
        deal.named[index] = deal.namers[index & 7] = 0
    for seat in range(4):
        deal.barred[seat] = deal.bids[seat] = deal.taken[seat] = 0
        deal.first_bids[seat] = deal.doubles[seat] = deal.early_passes[seat] = 0
        deal.last_calls[seat] = NONE
    if deal.own_bids and deal.always_hearts:
        deal.trump = 1
    elif deal.own_bids:
        # Suits run S, H, D, C, so the other suit of a colour is its mirror.
        deal.turned, deal.trump = turned, 3 - suit_of(turned)
        for step in range(1, 4):
            deal.barred[(dealer + step) & 3] = 1 << turned


@compiled
def shuffle(deal: Deal, dealer: int, rng: Rng) -> None:
    """Deal fresh cards and open the bidding."""
    deck = scratch(52, np.int64)
    for index in range(52):
        swap = below(rng, index + 1)
        deck[index] = deck[swap]
        deck[swap] = 16 * (index & 3) + (index >> 2)
    for seat in range(4):
        hand = 0
        for index in range(13):
            hand |= 1 << deck[13 * seat + index]
        deal.hands[seat] = hand
    begin(deal, dealer, deck[13 * dealer + 12])
