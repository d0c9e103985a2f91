"""The bidding of every game, and naming trump. Legal calls are a set of bits."""

from tarneeb.bots.kernel.deal import OVER, PASS, PLAY, REDEAL, TRUMP, Deal, ranks_in
from tarneeb.bots.kernel.intrinsics import count, highest
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.suit_bids import legal_doubles, legal_suit_bids, make_suit_call

_UP_TO_13 = (1 << 14) - 1


@inlined
def _rise(deal: Deal, score: int) -> int:
    return min(max(score // 10 - 2, 0), 3) if deal.rising_minimums else 0


@inlined
def lowest_own_bid(deal: Deal, seat: int) -> int:
    return 2 + _rise(deal, deal.scores[seat])


@inlined
def lowest_total(deal: Deal) -> int:
    scores = deal.scores
    return 11 + _rise(deal, max(scores[0], scores[1], scores[2], scores[3]))


@inlined
def total_bid(deal: Deal) -> int:
    return int(deal.bids[0] + deal.bids[1] + deal.bids[2] + deal.bids[3])


@inlined
def thrown_in(deal: Deal) -> bool:
    return bool(deal.phase == OVER and deal.tricks == 0)


@inlined
def may_redeal(deal: Deal) -> bool:
    if not deal.weak_hand or deal.calls >= 4:
        return False
    for suit in range(4):
        ranks = ranks_in(deal.hands[deal.to_act], suit)
        # An ace counts in any suit, a king in one of two cards, and so on down to the jack.
        if highest(ranks) >= 9 and count(ranks) + highest(ranks) > 12:
            return False
    return True


@inlined
def may_pass(deal: Deal) -> bool:
    return not (deal.dealer_bids and deal.to_act == deal.dealer and deal.contract == 0)


@compiled
def legal_calls(deal: Deal) -> int:
    if deal.own_bids:
        return _UP_TO_13 & -(1 << lowest_own_bid(deal, deal.to_act))
    others = may_pass(deal) << PASS | may_redeal(deal) << REDEAL
    if deal.suit_bids:
        return others | legal_suit_bids(deal) | legal_doubles(deal)
    may_equal = deal.one_round and deal.to_act == deal.dealer
    least: int = max(7, deal.contract + (0 if may_equal else 1))
    return others | _UP_TO_13 & -(1 << least)


@compiled
def make_call(deal: Deal, call: int) -> None:
    seat = deal.to_act
    deal.calls += 1
    deal.to_act = (seat + 1) & 3
    if deal.own_bids:
        deal.bids[seat] = call
        if deal.calls == 4:
            deal.phase = PLAY if total_bid(deal) >= lowest_total(deal) else OVER
        return
    if call == REDEAL:
        deal.phase, deal.redealt = OVER, True
        return
    if deal.suit_bids:
        make_suit_call(deal, seat, call)
        return
    if call == PASS:
        deal.passed |= 1 << seat
    else:
        deal.bids[seat], deal.contract, deal.declarer = call, call, seat
    if deal.passed == 15:
        deal.phase = OVER
    elif deal.contract and (
        call == 13 or deal.passed | 1 << deal.declarer == 15 or (deal.one_round and deal.calls == 4)
    ):
        deal.phase, deal.to_act = TRUMP, deal.declarer
    else:
        while deal.passed >> deal.to_act & 1:
            deal.to_act = (deal.to_act + 1) & 3


@inlined
def name_trump(deal: Deal, trump: int) -> None:
    deal.trump, deal.phase = trump, PLAY
