"""What the Egyptian call net is told about a hand, the auction, the score and the house rules."""

from tarneeb.bots.kernel.deal import (
    DOUBLE,
    FIRST_SUIT_BID,
    NO_TRUMP,
    NONE,
    PASS,
    Deal,
    ranks_in,
    strain_of,
    tricks_of,
)
from tarneeb.bots.kernel.intrinsics import count
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.suit_bids import ends_auction, least_level, rank_of
from tarneeb.bots.learned.call_features import short_of_target
from tarneeb.bots.learned.net import Cursor, Features, feature, option_start, upto
from tarneeb.bots.learned.reading import seen_from

SEAT_VALUES = 188
_SHARED_VALUES, _CALL_VALUES, _STRAIN_VALUES = 1900, 720, 720
SUIT_CALL_VALUES = _SHARED_VALUES + _CALL_VALUES + 3 * _STRAIN_VALUES
_ACES = 0x1000_1000_1000_1000


@inlined
def _high_card_points(hand: int) -> int:
    """Four for an ace, down to one for a jack."""
    points = 0
    for down in range(4):
        points += (4 - down) * count(hand & _ACES >> down)
    return points


@inlined
def _kind(call: int) -> int:
    return 0 if call == PASS else 3 if call >= FIRST_SUIT_BID else 1 + call - DOUBLE


@inlined
def auction_of_seat(features: Features, at: Cursor, deal: Deal, seat: int) -> Cursor:
    """What a seat has called, whatever the suits. This takes `SEAT_VALUES` values."""
    bids = suits = 0
    for strain in range(5):
        bids, suits = (
            bids + deal.named[8 * seat + strain],
            suits + (deal.namers[strain] >> seat & 1),
        )
    first, last = int(deal.first_bids[seat]), int(deal.last_calls[seat])
    opened = 0
    if first:
        with_partner = deal.namers[strain_of(first)] >> (seat ^ 2) & 1
        sort = 2 if strain_of(first) == NO_TRUMP else with_partner
        opened = 1 + 3 * min(tricks_of(first) - 7, 3) + sort
    at = feature(features, at, 4 * opened + min(deal.early_passes[seat], 3), 52)
    activity = 3 * min(bids, 3) + min(max(suits - 1, 0), 2)
    at = feature(features, at, 3 * activity + min(deal.doubles[seat], 2), 36)
    latest = 0 if last == NONE else 1 + _kind(last)
    at = feature(features, at, 12 * latest + 2 * upto(deal.bids[seat] - 6, 5) + (bids > 1), 60)
    order = (seat - deal.dealer - 1) & 3
    return feature(features, at, 10 * order + 2 * min(bids, 4) + (deal.early_passes[seat] > 0), 40)


@inlined
def _suit_features(features: Features, at: Cursor, deal: Deal, suit: int) -> Cursor:
    seat = deal.to_act
    ranks, namers = ranks_in(deal.hands[seat], suit), seen_from(int(deal.namers[suit]), seat)
    length = min(count(ranks), 7)
    at = feature(features, at, 10 * namers + min(count(ranks), 9), 160)
    at = feature(features, at, 16 * namers + (ranks >> 9), 256)
    at = feature(features, at, 32 * length + (ranks >> 8), 256)
    return feature(features, at, 8 * rank_of(deal, suit) + length, 32)


@compiled
def shared_suit_call_features(features: Features, deal: Deal) -> Cursor:
    seat = deal.to_act
    at = feature(features, (0, 0), _high_card_points(deal.hands[seat]), 30)
    # The four suits claim the same values, so that only their ranks and bidders tell them apart.
    first = at[1]
    for suit in range(4):
        at = _suit_features(features, (at[0], first), deal, suit)
    for step in range(4):
        at = auction_of_seat(features, at, deal, (seat + step) & 3)
    at = feature(features, at, seen_from(int(deal.namers[NO_TRUMP]), seat), 16)
    holder = (deal.declarer - seat) & 3
    standing = 1 + 4 * (deal.contract - 7) + holder if deal.contract else 0
    at = feature(features, at, 3 * standing + (deal.stake >> 1), 87)
    at = feature(
        features, at, 8 * short_of_target(deal, seat) + short_of_target(deal, seat ^ 1), 64
    )
    at = feature(features, at, 2 * (2 * deal.three_passes + deal.redouble) + deal.doubling_both, 8)
    at = feature(features, at, 2 * (2 * deal.dealer_bids + deal.no_trump) + deal.kaboot, 8)
    return feature(features, at, deal.calls, 16)


@inlined
def _strain_features(features: Features, at: Cursor, deal: Deal, strain: int, level: int) -> Cursor:
    """How the hand suits a contract."""
    seat = deal.to_act
    hand, namers = deal.hands[seat], seen_from(int(deal.namers[strain]), seat)
    points = _high_card_points(hand)
    if strain == NO_TRUMP:
        at = feature(features, at, 4 * min(points // 2, 11) + min(level, 3), 48)
        at = feature(features, at, namers, 16)
        first = at[1]
        for suit in range(4):
            ranks, bidders = ranks_in(hand, suit), seen_from(int(deal.namers[suit]), seat)
            whose = 2 if bidders & 10 else bidders >> 2 & 1
            holding = 7 * (ranks >> 11) + min(count(ranks), 6)
            at = feature(features, (at[0], first), 28 * whose + holding, 84)
        return at
    ranks = ranks_in(hand, strain)
    length = min(count(ranks), 7)
    at = feature(features, (at[0], at[1] + 148), 10 * namers + min(count(ranks), 9), 160)
    at = feature(features, at, 8 * (ranks >> 9) + length, 128)
    at = feature(features, at, 8 * min(level, 5) + length, 48)
    at = feature(
        features, at, 8 * min(_high_card_points(hand ^ ranks << 16 * strain) // 3, 6) + length, 56
    )
    shown = 0
    for step in (2, 1, 3):
        other = (seat + step) & 3
        opened = deal.first_bids[other] and strain_of(int(deal.first_bids[other])) == strain
        shown = 4 * shown + min(deal.named[8 * other + strain] + bool(opened), 3)
    at = feature(features, at, shown, 64)
    first = at[1]
    for step in range(1, 4):
        suit = (strain + step) & 3
        theirs = seen_from(int(deal.namers[suit]), seat) & 10 != 0
        side = 6 * theirs + min(count(ranks_in(hand, suit)), 5)
        at = feature(features, (at[0], first), 8 * side + length, 96)
    return at


@compiled
def suit_call_features(features: Features, deal: Deal, call: int) -> Cursor:
    """The call, and the contract that would stand after it."""
    seat, kind = deal.to_act, _kind(call)
    holder = (deal.declarer - seat) & 3 if deal.contract else 4
    level, strain, jump = deal.contract - 7, deal.strain, 0
    if call >= FIRST_SUIT_BID:
        level, strain = tricks_of(call) - 7, strain_of(call)
        jump = min(tricks_of(call) - least_level(deal, strain), 2)
    at = (option_start(0), _SHARED_VALUES)
    at = feature(features, at, 8 * (5 * kind + holder) + max(level + 1, 0), 160)
    state = 2 * (deal.stake > 1) + ends_auction(deal, call)
    at = feature(features, at, 4 * (5 * kind + holder) + state, 80)
    at = feature(features, at, 4 * (4 * kind + min(deal.quiet, 3)) + state, 64)
    at = feature(features, at, 8 * (3 * min(kind, 2) + jump) + short_of_target(deal, seat ^ 1), 72)
    at = feature(features, at, 8 * kind + short_of_target(deal, seat), 32)
    at = feature(features, at, 12 * kind + min(_high_card_points(deal.hands[seat]) // 2, 11), 48)
    if strain == NONE:
        return at
    # The suits that the opponents have named, and could bid again at this level or the next.
    rivals = 0
    for other in range(5):
        if other != strain and seen_from(int(deal.namers[other]), seat) & 10:
            rivals |= 2 if rank_of(deal, other) > rank_of(deal, strain) else 1
    at = feature(features, at, 8 * (4 * (kind == 3) + rivals) + level, 64)
    at = feature(features, at, 8 * (5 * (kind == 3) + rank_of(deal, strain)) + level, 80)
    at = feature(features, at, 8 * (3 * (strain == deal.strain) + jump) + level, 48)
    declarer = 0 if kind == 3 or holder == 0 else 1 if holder == 2 else 2
    start = _SHARED_VALUES + _CALL_VALUES + declarer * _STRAIN_VALUES
    return _strain_features(features, (at[0], start), deal, strain, level)
