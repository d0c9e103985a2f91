"""What the card net is told: features relative to the seat to act, and the same for every suit."""

from tarneeb.bots.kernel.deal import (
    NO_TRUMP,
    Deal,
    cards_of,
    first_side_suit,
    ranks_in,
    suit_of,
    unseen_by,
)
from tarneeb.bots.kernel.intrinsics import count, highest
from tarneeb.bots.kernel.jit import inlined
from tarneeb.bots.kernel.tricks import beats
from tarneeb.bots.learned.net import Cursor, Features, feature, option_start, upto
from tarneeb.bots.learned.reading import (
    holding,
    lengths,
    live_need,
    masters,
    need,
    seen_from,
    sure_trumps,
    threat,
    tops,
    voids,
)

_SHARED_VALUES, _ROLE_VALUES = 1580, 1180
CARD_VALUES = _SHARED_VALUES + 4 * _ROLE_VALUES
_AUCTION_SHARED, _AUCTION_ROLE = 330, 290
AUCTION_CARD_VALUES = CARD_VALUES + _AUCTION_SHARED + 4 * _AUCTION_ROLE
_LEAD, _FOLLOW, _DISCARD, _RUFF = range(4)


@inlined
def _suit_features(features: Features, at: Cursor, deal: Deal, suit: int) -> Cursor:
    seat = deal.to_act
    mine, unseen = deal.hands[seat] & cards_of(suit), unseen_by(deal, seat) & cards_of(suit)
    at = feature(features, at, tops(mine, unseen), 64)
    at = feature(features, at, 11 * min(count(mine), 7) + min(count(unseen), 10), 88)
    for step in range(1, 4):
        at = feature(features, at, holding(deal, (seat + step) & 3, unseen), 11)
    at = feature(features, at, lengths(deal, unseen_by(deal, seat), suit), 64)
    return feature(features, at, 0 if suit == NO_TRUMP else seen_from(deal.leaders[suit], seat), 16)


@inlined
def _contract_features(features: Features, at: Cursor, deal: Deal) -> Cursor:
    seat = deal.to_act
    team, declarer = seat & 1, (deal.declarer - seat) & 3
    defending = declarer & 1
    we_need, they_need = upto(need(deal, seat), 8), upto(need(deal, seat ^ 1), 8)
    at = feature(features, at, 81 * defending + 9 * we_need + they_need, 162)
    at = feature(features, at, 16 * declarer + 4 * deal.position + min(deal.tricks, 3), 64)
    at = feature(features, at, 7 * declarer + deal.contract - 7, 28)
    for step in range(1, 4):
        at = feature(features, at, 4 * upto(deal.bids[(seat + step) & 3] - 6, 3) + declarer, 16)
    for side in (team, 1 - team):
        to_win = upto(deal.stakes[side] - deal.taken[side] - deal.taken[side + 2], 8)
        at = feature(features, at, 10 * defending + (9 if deal.stakes[side] == 14 else to_win), 20)
    return feature(features, at, 6 * defending + deal.stakes[2], 12)


@inlined
def _auction_features(features: Features, at: Cursor, deal: Deal) -> Cursor:
    """Whether there are trumps, and what the suit bids and doubles have shown."""
    seat, no_trump = deal.to_act, deal.trump == NO_TRUMP
    declarer = (deal.declarer - seat) & 3
    at = feature(features, at, 4 * (2 * deal.suit_bids + no_trump) + declarer, 16)
    doublers = 0
    for step in range(1, 4):
        doublers = 2 * doublers + (deal.doubles[(seat + step) & 3] > 0)
    at = feature(features, at, 8 * (2 * (declarer & 1) + (deal.stake > 1)) + doublers, 32)
    namers = seen_from(int(deal.namers[deal.trump]), seat)
    at = feature(features, at, 16 * declarer + namers, 64)
    first, unseen = at[1], unseen_by(deal, seat)
    for suit in range(4 if no_trump else 0):
        mine, out = ranks_in(deal.hands[seat], suit), ranks_in(unseen, suit)
        guards = 6 * min(count(mine), 5) + min(count(out >> highest(mine) + 1), 2) * 2
        guards += seen_from(deal.leaders[suit], seat) & 10 != 0
        at = feature(features, (at[0], first), 6 * guards + min(count(out) // 2, 5), 216)
    return at


@inlined
def _named_suit_features(features: Features, at: Cursor, deal: Deal, card: int) -> Cursor:
    """Who bid the card's suit and, with no trumps, how near the suit is to being established."""
    seat, suit = deal.to_act, suit_of(card)
    mine, out = ranks_in(deal.hands[seat], suit), ranks_in(unseen_by(deal, seat), suit)
    if deal.suit_bids:
        namers = seen_from(int(deal.namers[suit]), seat) >> 1
        fresh = count(ranks_in(deal.played, suit)) < 4
        kind = 4 * (suit == deal.trump) + 2 * fresh + (out >> (card & 15) == 0)
        at = feature(features, at, 8 * namers + kind, 64)
    else:
        at = at[0], at[1] + 64
    if deal.trump != NO_TRUMP:
        return at
    above = min(count(out >> (card & 15)), 3)
    at = feature(
        features, at, 24 * above + 4 * min(count(mine) - 1, 5) + min(count(out) // 2, 3), 96
    )
    return feature(features, at, 2 * tops(mine, out) + (1 << (card & 15) == mine & -mine), 128)


@inlined
def _own_bid_features(features: Features, at: Cursor, deal: Deal, winner: int) -> Cursor:
    left, live, needs, wanted = 13 - deal.tricks, 0, 0, 0
    for step in range(4):
        seat = (deal.to_act + step) & 3
        short = live_need(deal, seat)
        live, needs, wanted = 2 * live + (short > 0), 4 * needs + min(short, 3), wanted + short
        state = 5 * min(short, 6) + min((left - short + 1) // 2, 4) - 3
        at = feature(features, at, state if short else int(need(deal, seat) > 0), 32)
        at = feature(
            features, at, 8 * min(deal.bids[seat] - 2, 4) + (short > 0) * deal.stakes[seat], 40
        )
    at = feature(features, at, 4 * live + winner, 64)
    at = feature(features, at, needs, 256)
    return feature(features, at, left - wanted + 3, 10)


@inlined
def _shortfall(deal: Deal) -> int:
    """0 if nothing hangs on my tricks, 1 if my trumps will do, then 1 more a trick wanting."""
    seat, trumps = deal.to_act, cards_of(deal.trump)
    short = live_need(deal, seat)
    sure = sure_trumps(deal.hands[seat] & trumps, unseen_by(deal, seat) & trumps)
    return 1 + upto(short - sure, 4) if short else 0


@inlined
def shared_card_features(features: Features, deal: Deal) -> Cursor:
    seat, trump, position = deal.to_act, deal.trump, deal.position
    hand, unseen = deal.hands[seat], unseen_by(deal, seat)
    at = _suit_features(features, feature(features, (0, 0), deal.tricks, 13), deal, trump)

    # The side suits claim the same values, so that their order means nothing.
    first, winners = at[1], 0
    for step in range(first_side_suit(trump), 4):
        suit = (trump + step) & 3
        mine, out = ranks_in(hand, suit), ranks_in(unseen, suit)
        at = feature(features, (at[0], first), tops(mine, out), 64)
        at = feature(features, at, 11 * min(count(mine), 5) + min(count(out), 10), 66)
        top = 0 if not mine else 1 if mine < out else 2
        at = feature(features, at, 8 * top + voids(deal, unseen & cards_of(suit)), 24)
        winners += masters(mine, out)

    mine, out = ranks_in(hand, trump), ranks_in(unseen, trump)
    spare = min(count(mine) - sure_trumps(mine, out), 2)
    at = feature(features, at, 15 * _shortfall(deal) + 3 * min(winners, 4) + spare, 90)
    trumps = 10 * min(count(mine), 3) + 2 * min(count(out), 4) + (mine > out)
    at = feature(features, at, 40 * min((13 - deal.tricks) // 2 - 1, 3) + trumps, 160)

    winner = standing = led = 0
    if position:
        winner = (deal.winner - seat) & 3
        over = unseen & cards_of(suit_of(deal.winning)) & -(1 << deal.winning)
        kind = 0 if deal.led == trump else 1 if suit_of(deal.winning) == trump else 2
        standing = 4 * kind + min(count(over), 3)
        led = 1 + 8 * min(count(ranks_in(unseen, deal.led)), 9)
        led += voids(deal, unseen & cards_of(deal.led))
    at = feature(features, at, 12 * (4 * position + winner) + standing, 192)
    at = feature(features, at, led, 81)
    if deal.own_bids:
        return _own_bid_features(features, at, deal, winner)
    at = _contract_features(features, at, deal)
    return _auction_features(features, (at[0], CARD_VALUES), deal)


@inlined
def _rank_features(features: Features, at: Cursor, deal: Deal, card: int) -> Cursor:
    """Where the card stands in its suit."""
    seat, suit = deal.to_act, suit_of(card)
    hand, unseen, is_trump = deal.hands[seat], unseen_by(deal, seat), suit == deal.trump
    mine, out = hand & cards_of(suit), unseen & cards_of(suit)
    above, under = -(2 << card), (1 << card) - 1
    beaten_by, behind = count(out & above), count(mine & above)
    at = feature(features, at, 32 * is_trump + 4 * min(beaten_by, 7) + min(behind, 3), 64)
    at = feature(features, at, 4 * min(count(out & under), 5) + min(count(mine & under), 3), 24)
    at = feature(features, at, 5 * tops(mine, out) + min(beaten_by + behind, 4), 320)
    next_out, next_mine = out & above & -(out & above), highest(mine & under)
    run = count(mine & above & next_out - 1)
    gap = min(count(out & under & -(1 << next_mine)), 3) if next_mine >= 0 else 4
    at = feature(features, at, 5 * min(run, 2) + gap, 15)
    urgency = 3 * min(_shortfall(deal), 3) + min((12 - deal.tricks) // 3, 2)
    at = feature(features, at, 6 * urgency + 3 * is_trump + min(beaten_by, 2), 72)
    trumps = 3 * min(count(ranks_in(hand, deal.trump)), 3)
    trumps += min((count(ranks_in(unseen, deal.trump)) + 2) // 3, 2)
    return feature(features, at, 8 * trumps + 4 * is_trump + min(count(mine) - 1, 3), 96)


@inlined
def _trick_features(features: Features, at: Cursor, deal: Deal, card: int) -> Cursor:
    """What the card does to this trick, and to whom that matters."""
    seat, suit, position = deal.to_act, suit_of(card), deal.position
    is_trump, wins = suit == deal.trump, beats(deal, card)
    next_mine = highest(deal.hands[seat] & cards_of(suit) & (1 << card) - 1)
    cheapest = wins and (next_mine < 0 or not position or not beats(deal, next_mine))
    partners = position > 0 and deal.winner == seat ^ 2
    at = feature(features, at, 12 * position + 6 * is_trump + 3 * partners + wins + cheapest, 48)
    led, best = deal.led if position else suit, card if wins else deal.winning
    threats = 0
    for step in range(1, 4):
        threats *= 4
        if position + step < 4:
            threats += threat(deal, (seat + step) & 3, led, best, unseen_by(deal, seat))
    at = feature(features, at, 64 * wins + threats, 128)
    sides = (deal.declarer - seat) & 3
    if deal.own_bids:
        sides = 0
        for step in range(4):
            sides = 2 * sides + (live_need(deal, (seat + step) & 3) > 0)
    effect = 2 * ((deal.winner - seat) & 3) + wins if position else 2 * is_trump + (threats == 0)
    return feature(features, at, 8 * sides + effect, 128)


@inlined
def card_features(features: Features, option: int, deal: Deal, card: int) -> Cursor:
    seat, suit = deal.to_act, suit_of(card)
    off_suit = _RUFF if suit == deal.trump else _DISCARD
    role = _LEAD if not deal.position else _FOLLOW if suit == deal.led else off_suit
    at = option_start(option), _SHARED_VALUES + role * _ROLE_VALUES
    at = _suit_features(features, at, deal, suit)
    at = _trick_features(features, _rank_features(features, at, deal, card), deal, card)
    asked = deal.signals[seat ^ 2] == suit
    at = feature(features, at, seen_from(deal.discarders[suit], seat) & 14 | asked, 16)
    if deal.own_bids:
        return at
    start = CARD_VALUES + _AUCTION_SHARED + role * _AUCTION_ROLE
    return _named_suit_features(features, (at[0], start), deal, card)
