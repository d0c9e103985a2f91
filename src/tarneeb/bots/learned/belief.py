"""Dealing the unseen cards as the bidding and play suggest.

The belief net places one card at a time, trumps first and high to low, knowing where the earlier
ones went. It shifts the odds of a blind deal, and can never break a void or the turned card.
"""

import math

import numpy as np

from tarneeb.bots.kernel.deal import (
    NO_TRUMP,
    Deal,
    cards_of,
    ranks_in,
    strain_of,
    suit_of,
    unseen_by,
)
from tarneeb.bots.kernel.intrinsics import Floats, Ints, count, highest, scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.rng import Rng, weighted
from tarneeb.bots.learned.call_features import short_of_target, standing
from tarneeb.bots.learned.memory import NOT_PLAYED
from tarneeb.bots.learned.net import (
    FEATURES_SIZE,
    Cursor,
    Features,
    Net,
    feature,
    option_start,
    output,
    second_layer,
    shared_units,
    softmax,
    upto,
    with_features,
)
from tarneeb.bots.learned.reading import seen_from
from tarneeb.bots.learned.simd import Vector, load, store
from tarneeb.bots.learned.stakes import scoring_kind
from tarneeb.bots.learned.suit_call_features import SEAT_VALUES, auction_of_seat

_SHARED_VALUES, _CARD_VALUES = 430, 630
BELIEF_VALUES = _SHARED_VALUES + _CARD_VALUES + 440
_AUCTION_CARD = BELIEF_VALUES + 4 * SEAT_VALUES + 20
_AUCTION_PLACED = _AUCTION_CARD + 3 * 128
AUCTION_BELIEF_VALUES = _AUCTION_PLACED + 3 * 96
_HONOURS = 0x1C00_1C00_1C00_1C00


@inlined
def _other(deal: Deal, index: int) -> int:
    """The other seats are numbered 0 to 2, from the right of the seat to act."""
    return int((deal.to_act + 1 + index) & 3)


@inlined
def _room(deal: Deal, index: int, placed: Ints) -> int:
    has_played = index >= 3 - deal.position
    return int(13 - deal.tricks - has_played - count(placed[index]))


@inlined
def next_card(deal: Deal, left: int) -> int:
    trumps = left & cards_of(deal.trump)
    return highest(trumps if trumps else left)


@compiled
def shared_belief_features(features: Features, deal: Deal) -> Cursor:
    seat = deal.to_act
    at = feature(features, (0, 0), 4 * deal.tricks + deal.position, 52)
    at = feature(features, at, 4 * scoring_kind(deal) + (deal.dealer - seat & 3), 24)
    at = feature(features, at, 1 + (deal.declarer - seat & 3) if deal.contract else 0, 5)
    at = feature(features, at, 3 * deal.one_round + deal.phase, 6)
    for step in range(4):
        other = (seat + step) & 3
        at = feature(features, at, 4 * standing(deal, other) + (other - deal.dealer & 3), 48)
        at = feature(features, at, short_of_target(deal, other), 8)
        at = feature(features, at, deal.taken[other], 7)
        at = feature(
            features, at, deal.bids[other] - deal.taken[other] + 1 if deal.own_bids else 0, 7
        )
        trumps = 0
        if cards_of(deal.trump):
            trumps = 2 * deal.manners[4 * other + deal.trump] + (
                deal.leaders[deal.trump] >> other & 1
            )
        at = feature(features, at, trumps, 14)
    if deal.own_bids:
        return at
    at = feature(features, (at[0], BELIEF_VALUES), 2 * deal.no_trump + (deal.trump == NO_TRUMP), 4)
    if deal.suit_bids:
        at = feature(features, at, seen_from(int(deal.namers[NO_TRUMP]), seat), 16)
        for step in range(4):
            at = auction_of_seat(features, at, deal, (seat + step) & 3)
    return at


@inlined
def _how_named(deal: Deal, seat: int, suit: int) -> int:
    """One of 8: how often a seat bid a suit and whether first, or else whether its partner did."""
    times, partners = deal.named[8 * seat + suit], deal.namers[suit] >> (seat ^ 2) & 1
    if not times:
        return int(2 * partners + (deal.first_bids[seat] > 0))
    if times > 1:
        return 7
    return 4 if partners else 5 + (strain_of(int(deal.first_bids[seat])) == suit)


@compiled
def unseen_card_features(features: Features, start: int, deal: Deal, card: int) -> Cursor:
    """The features about a card that hold however the others are placed."""
    seat, suit = deal.to_act, suit_of(card)
    is_trump, above = suit == deal.trump, -(2 << card)
    mine, out = deal.hands[seat] & cards_of(suit), unseen_by(deal, seat) & cards_of(suit)
    at = feature(features, (start, _SHARED_VALUES), 13 * is_trump + (card & 15), 26)
    at = feature(features, at, 4 * min(count(out & above), 7) + min(count(mine & above), 3), 32)
    at = feature(features, at, 8 * min(count(out), 11) + min(count(out & ~above) - 1, 7), 96)
    at = feature(features, at, 14 * is_trump + count(ranks_in(deal.played, suit)), 28)
    at = feature(features, at, 16 * is_trump + seen_from(deal.leaders[suit], seat), 32)
    declarer = 1 + (deal.declarer - seat & 3) if deal.contract else 0
    at = feature(features, at, 8 * declarer + 4 * is_trump + upto((card & 15) - 9, 3), 40)
    for index in range(3):
        other = _other(deal, index)
        manner, last = deal.manners[4 * other + suit], int(deal.last_cards[4 * other + suit])
        relation = 0
        if manner != NOT_PLAYED:
            between = count(out & (1 << max(card, last)) - (2 << min(card, last)))
            relation = 6 * ((last & 15) >= 9) + 3 * (card > last) + min(between, 2)
        at = feature(features, at, 12 * manner + relation, 84)
        hints = 2 * (deal.likely[other] >> card & 1) + (deal.discarders[suit] >> other & 1)
        hints = 4 * hints + 2 * (deal.signals[other] == suit) + is_trump
        at = feature(features, at, 16 if deal.barred[other] >> card & 1 else hints, 17)
        at = feature(features, at, 2 * standing(deal, other) + is_trump, 24)
    at = at[0], _AUCTION_CARD
    for index in range(3 if deal.suit_bids else 0):
        other = _other(deal, index)
        doubled = deal.doubles[other] > 0 and suit == deal.strain
        kind = 8 * doubled + 4 * (deal.declarer == other) + upto((card & 15) - 9, 3)
        at = feature(features, at, 16 * _how_named(deal, other, suit) + kind, 128)
    return at


@inlined
def placed_features(features: Features, start: int, deal: Deal, card: int, placed: Ints) -> Cursor:
    at = (start, _SHARED_VALUES + _CARD_VALUES)
    trumps = cards_of(deal.trump)
    for index in range(3):
        length = min(count(placed[index] & cards_of(suit_of(card))), 6)
        at = feature(features, at, 7 * upto(_room(deal, index, placed) // 2, 6) + length, 49)
        strength = 6 * min(count(placed[index] & trumps), 7) + min(
            count(placed[index] & _HONOURS), 5
        )
        at = feature(features, at, 2 * strength + (trumps >> card & 1), 96)
    at, suit = (at[0], _AUCTION_PLACED), suit_of(card)
    for index in range(3 if deal.suit_bids else 0):
        other = _other(deal, index)
        # About how many of the suit the seat was dealt, so far as they have been played or placed.
        gone = (
            0 if deal.barred[other] >> card & 1 else (count(ranks_in(deal.played, suit)) + 2) // 4
        )
        length = min(count(ranks_in(placed[index], suit)) + gone, 5)
        late = (card & 15) < 5
        at = feature(features, at, 12 * _how_named(deal, other, suit) + 2 * length + late, 96)
    return at


@inlined
def _fits(deal: Deal, placed: Ints, left: int, taker: int) -> bool:
    """Whether the cards left can still be dealt if `taker` has one place fewer (Hall's theorem)."""
    for group in range(1, 7):
        if group >> taker & 1:
            confined, room = left, -1
            for index in range(3):
                if group >> index & 1:
                    room += _room(deal, index, placed)
                else:
                    confined &= deal.barred[_other(deal, index)]
            if count(confined) > room:
                return False
    return True


@inlined
def holder_chances(
    net: Net, hidden: Vector, deal: Deal, card: int, left: int, placed: Ints, into: Floats
) -> None:
    """Who holds `card`, the next of those `left`."""
    for index in range(3):
        allowed = left & ~deal.barred[_other(deal, index)]
        into[index] = -1e9
        if allowed >> card & 1 and _fits(deal, placed, left ^ 1 << card, index):
            blind = math.log(np.float32(_room(deal, index, placed) / count(allowed)))
            into[index] = blind + output(net, hidden, index)
    softmax(into, 3)


@compiled
def sample_layouts(net: Net, deal: Deal, rng: Rng, layouts: Ints) -> None:
    """Fill each row of `layouts` with four hands that fit all that the seat to act knows."""
    features, known = scratch(FEATURES_SIZE, np.int16), scratch(8192, np.float32)
    placed, shares = scratch(3, np.int64), scratch(3, np.float32)
    unseen, start = unseen_by(deal, deal.to_act), option_start(0)
    shared_belief_features(features, deal)
    shared = shared_units(net, features)
    for card in range(64):
        if unseen >> card & 1:
            unseen_card_features(features, start, deal, card)
            low, high = with_features(net, shared, features, start)
            store(known, 2 * card, low)
            store(known, 2 * card + 1, high)

    for row in range(len(layouts)):
        left = unseen
        placed[0] = placed[1] = placed[2] = 0
        while left:
            card = next_card(deal, left)
            placed_features(features, start, deal, card, placed)
            units = with_features(
                net, (load(known, 2 * card), load(known, 2 * card + 1)), features, start
            )
            holder_chances(net, second_layer(net, units), deal, card, left, placed, shares)
            placed[weighted(rng, shares, 3)] |= 1 << card
            left ^= 1 << card
        layouts[row, deal.to_act] = deal.hands[deal.to_act]
        for index in range(3):
            layouts[row, _other(deal, index)] = placed[index]
