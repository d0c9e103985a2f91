"""What the call net is told about a hand, the bidding, the score and the house rules."""

from tarneeb.bots.kernel.bidding import lowest_own_bid, lowest_total, total_bid
from tarneeb.bots.kernel.deal import (
    NO_TRUMP,
    NONE,
    PASS,
    TRUMP,
    Deal,
    first_side_suit,
    ranks_in,
    suit_of,
)
from tarneeb.bots.kernel.intrinsics import count
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.learned.net import Cursor, Features, feature, option_start, upto
from tarneeb.bots.learned.reading import seen_from
from tarneeb.bots.learned.stakes import scoring_kind

_SHARED_VALUES = 750
_OPTION_VALUES = 430
CALL_VALUES = _SHARED_VALUES + _OPTION_VALUES
AUCTION_CALL_VALUES = CALL_VALUES + 170


@inlined
def _suit_features(features: Features, at: Cursor, ranks: int) -> Cursor:
    at = feature(features, at, count(ranks), 10)
    at = feature(features, at, ranks >> 8, 32)
    at = feature(features, at, 8 * min(count(ranks), 7) + (ranks >> 10), 64)
    return feature(features, at, count(ranks & 0xF0), 4)


@inlined
def _hand_features(features: Features, at: Cursor, hand: int, trump: int) -> Cursor:
    at = _suit_features(features, at, ranks_in(hand, trump))
    first, trumps = at[1], min(count(ranks_in(hand, trump)), 7)
    for step in range(first_side_suit(trump), 4):
        ranks = ranks_in(hand, (trump + step) & 3)
        at = _suit_features(features, (at[0], first), ranks)
        at = feature(features, at, 6 * trumps + min(count(ranks), 5), 48)
    return at


@inlined
def _longest_suit(hand: int) -> int:
    best = strongest = 0
    for suit in range(4):
        strength = count(ranks_in(hand, suit)) << 13 | ranks_in(hand, suit)
        if strength > strongest:
            best, strongest = suit, strength
    return best


@inlined
def standing(deal: Deal, seat: int) -> int:
    """A seat's part in the bidding so far, one of 12."""
    if deal.own_bids:
        return upto(deal.bids[seat] - 1, 11)
    return int(2 * upto(deal.bids[seat] - 6, 5) + (deal.passed >> seat & 1))


@inlined
def short_of_target(deal: Deal, seat: int) -> int:
    """How far a seat's score is from the target, one of 8."""
    short: int = deal.target - deal.scores[seat if deal.own_bids else seat & 1]
    return upto((short - 1) // 3, 3) if short <= 12 else min(4 + (short - 13) // 11, 7)


@inlined
def _no_trump_features(features: Features, at: Cursor, deal: Deal, trump: int) -> Cursor:
    at = feature(features, at, deal.no_trump + (trump == NO_TRUMP), 3)
    first = at[1]
    for suit in range(4 if trump == NO_TRUMP else 0):
        ranks = ranks_in(deal.hands[deal.to_act], suit)
        at = feature(features, (at[0], first), 10 * (ranks >> 9) + min(count(ranks), 9), 160)
    return at


@compiled
def shared_call_features(features: Features, deal: Deal, trump: int) -> Cursor:
    """`trump` is the trump being weighed, or `NONE` during the auction."""
    seat = deal.to_act
    hand, order = deal.hands[seat], (seat - deal.dealer - 1) & 3
    at = _hand_features(features, (0, 0), hand, _longest_suit(hand) if trump == NONE else trump)
    at = feature(features, at, 4 * scoring_kind(deal) + order, 24)
    for step in range(4):
        at = feature(features, at, 4 * standing(deal, (seat + step) & 3) + order, 48)
    if not deal.own_bids:
        at = feature(
            features, at, 8 * short_of_target(deal, seat) + short_of_target(deal, seat ^ 1), 64
        )
        at = feature(features, at, 8 * deal.one_round + 4 * deal.dealer_bids + order, 16)
        at = feature(features, at, 2 * deal.first_lead_trump + deal.kaboot, 4)
        at = feature(features, at, 4 * (deal.phase == TRUMP) + order, 8)
        return _no_trump_features(features, (at[0], CALL_VALUES), deal, trump)
    for step in range(4):
        other = (seat + step) & 3
        at = feature(
            features, at, 4 * short_of_target(deal, other) + lowest_own_bid(deal, other) - 2, 32
        )
        at = feature(features, at, 2 * deal.bid_values + (deal.scores[other] >= 30), 6)
    at = feature(features, at, 4 * min(total_bid(deal), 15) + order, 64)
    shown = 0
    if deal.turned != NONE and order < 3:
        over = count(ranks_in(hand & -(1 << deal.turned), suit_of(deal.turned)))
        shown = 1 + 3 * upto((deal.turned & 15) - 8, 4) + min(over, 2)
    return feature(features, at, 3 * shown + order, 48)


@compiled
def call_features(features: Features, option: int, deal: Deal, call: int) -> Cursor:
    seat = deal.to_act
    order = (seat - deal.dealer - 1) & 3
    at = feature(features, (option_start(option), _SHARED_VALUES), call, 14)
    if deal.own_bids:
        spare = upto(total_bid(deal) + call - lowest_total(deal) + 11, 15)
        at = feature(features, at, 4 * spare + order, 64)
        at = feature(features, at, 4 * min(total_bid(deal) + call, 17) + order, 72)
        return feature(features, at, 14 * deal.bid_values + call, 42)
    holder = (deal.declarer - seat) & 3 if deal.contract else 0
    level = 0 if call == PASS else call - 6
    at = feature(features, at, 8 * (4 * upto(deal.contract - 6, 6) + holder) + level, 224)
    still_in = seen_from(15 & ~deal.passed, seat) >> 1
    if deal.one_round:
        still_in &= 7 >> order
    at = feature(features, at, 8 * still_in + level, 64)
    at = feature(features, at, 8 * short_of_target(deal, seat ^ 1) + level, 64)
    return feature(features, at, 8 * (4 * (deal.phase == TRUMP) + scoring_kind(deal)) + level, 64)
