"""The Tarneeb auction, naming trump, and own bids. Legal calls are a set of bits."""

from tarneeb.bots.kernel.deal import OVER, PASS, PLAY, TRUMP, Deal
from tarneeb.bots.kernel.jit import compiled, inlined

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


@compiled
def legal_calls(deal: Deal) -> int:
    if deal.own_bids:
        return _UP_TO_13 & -(1 << lowest_own_bid(deal, deal.to_act))
    is_dealer = deal.to_act == deal.dealer
    least: int = max(7, deal.contract + (0 if deal.one_round and is_dealer else 1))
    must_bid = deal.dealer_bids and is_dealer and deal.contract == 0
    return _UP_TO_13 & -(1 << least) | (0 if must_bid else 1 << PASS)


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
def name_trump(deal: Deal, suit: int) -> None:
    deal.trump, deal.phase = suit, PLAY
