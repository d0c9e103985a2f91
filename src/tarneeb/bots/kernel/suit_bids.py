"""The Egyptian auction, in which a bid names its trump."""

from tarneeb.bots.kernel.deal import (
    DOUBLE,
    FIRST_SUIT_BID,
    NO_TRUMP,
    OVER,
    PASS,
    PLAY,
    REDOUBLE,
    Deal,
    strain_of,
    suit_bid,
    tricks_of,
)
from tarneeb.bots.kernel.jit import compiled, inlined


@inlined
def rank_of(deal: Deal, strain: int) -> int:
    """A trump's place among the bids of one level, from 0 for the lowest."""
    return (1, 2, 3, 0, 4)[strain] if deal.spades_low else (3, 2, 1, 0, 4)[strain]


@inlined
def least_level(deal: Deal, strain: int) -> int:
    """The fewest tricks that may be bid with this trump, or 14 if it may not be bid."""
    if strain == NO_TRUMP and not deal.no_trump:
        return 14
    if not deal.contract:
        return 7
    return int(deal.contract + (rank_of(deal, strain) <= rank_of(deal, deal.strain)))


@inlined
def legal_doubles(deal: Deal) -> int:
    if not deal.contract:
        return 0
    if (deal.declarer ^ deal.to_act) & 1:
        return 1 << DOUBLE if deal.stake == 1 else 0
    return 1 << REDOUBLE if deal.stake == 2 and deal.redouble else 0


@compiled
def legal_suit_bids(deal: Deal) -> int:
    legal = 0
    for strain in range(5):
        for tricks in range(least_level(deal, strain), 14):
            legal |= 1 << suit_bid(tricks, strain)
    return legal


@inlined
def ends_auction(deal: Deal, call: int) -> bool:
    """Whether the call would be the last of an auction that has a bid."""
    if call >= FIRST_SUIT_BID or not deal.contract:
        return False
    return bool(call == PASS and deal.quiet == 2 if deal.three_passes else deal.quiet == 3)


@compiled
def make_suit_call(deal: Deal, seat: int, call: int) -> None:
    over = ends_auction(deal, call)
    deal.last_calls[seat] = call
    deal.quiet += 1
    if call >= FIRST_SUIT_BID:
        strain = strain_of(call)
        deal.bids[seat] = deal.contract = tricks_of(call)
        deal.declarer, deal.strain, deal.stake, deal.quiet = seat, strain, 1, 0
        deal.namers[strain] |= 1 << seat
        deal.named[8 * seat + strain] += 1
        deal.first_bids[seat] = deal.first_bids[seat] or call
    elif call != PASS:
        deal.stake *= 2
        deal.doubles[seat] += 1
        deal.quiet = 0 if deal.three_passes else deal.quiet
    elif not deal.first_bids[seat] and not deal.early_passes[seat]:
        deal.early_passes[seat] = max(deal.contract - 5, 1)
    if over:
        deal.phase, deal.to_act, deal.trump = PLAY, deal.declarer, deal.strain
    elif deal.calls == 4 and not deal.contract:
        deal.phase = OVER
