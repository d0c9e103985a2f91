"""Reading a position as a player would: top cards, voids, likely lengths and who needs what."""

from tarneeb.bots.kernel.deal import Deal, cards_of, suit_of
from tarneeb.bots.kernel.intrinsics import count, highest
from tarneeb.bots.kernel.jit import inlined


@inlined
def seen_from(seats: int, seat: int) -> int:
    """A set of seats, renumbered so that `seat` is 0."""
    return (seats | seats << 4) >> seat & 15


@inlined
def tops(mine: int, unseen: int) -> int:
    """Which of the top five cards left in a suit are mine, behind a leading 1."""
    pattern, left = 1, mine | unseen
    for _ in range(min(count(left), 5)):
        top = highest(left)
        pattern = 2 * pattern + (mine >> top & 1)
        left ^= 1 << top
    return pattern


@inlined
def masters(mine: int, unseen: int) -> int:
    """How many of my cards in a suit are above all the unseen ones."""
    return count(mine >> highest(unseen) + 1)


@inlined
def sure_trumps(mine: int, unseen: int) -> int:
    top = masters(mine, unseen)
    return top + max(count(mine) - top - max(count(unseen) - top, 0), 0)


@inlined
def holding(deal: Deal, other: int, unseen: int) -> int:
    """0 if a seat has none of these cards; else how many it may well have, and whether the top."""
    possible = unseen & ~deal.barred[other]
    likely = possible & deal.likely[other]
    if not possible:
        return 0
    return int(1 + 2 * min(count(likely), 4) + (likely >> highest(unseen) & 1))


@inlined
def voids(deal: Deal, cards: int) -> int:
    """The other seats that can hold none of these cards."""
    seats = 0
    for step in range(1, 4):
        seats = 2 * seats + (cards & ~deal.barred[(deal.to_act + step) & 3] == 0)
    return seats


@inlined
def lengths(deal: Deal, unseen: int, suit: int) -> int:
    """For each other seat, whether it should be void, short, middling or long in a suit."""
    guesses = 0
    for step in range(1, 4):
        other = (deal.to_act + step) & 3
        possible = unseen & ~deal.barred[other]
        likely = possible & deal.likely[other]
        # A likely card counts three times as much as one that is only possible.
        share = count(possible & cards_of(suit)) + 2 * count(likely & cards_of(suit))
        whole = count(possible) + 2 * count(likely)
        held = 10 * share * (13 - deal.tricks - (deal.position + step > 3))
        guesses = 4 * guesses + (held > 0) + (held > 8 * whole) + (held > 17 * whole)
    return guesses


@inlined
def threat(deal: Deal, other: int, led: int, best: int, unseen: int) -> int:
    """Whether a seat can beat `best`: 0 it cannot, 1 unlikely, 2 it may, 3 by a likely ruff."""
    possible = unseen & ~deal.barred[other]
    likely = possible & deal.likely[other]
    over = cards_of(suit_of(best)) & -(1 << best)
    ruffs = over if suit_of(best) == deal.trump else cards_of(deal.trump)
    if led != deal.trump and not likely & cards_of(led) and likely & ruffs:
        return 3
    over = over & cards_of(led) if possible & cards_of(led) else ruffs
    return 2 if likely & over else 1 if possible & over else 0


@inlined
def need(deal: Deal, seat: int) -> int:
    """The tricks still needed for a seat's own bid, or to make or break the contract."""
    if deal.own_bids:
        return int(deal.bids[seat] - deal.taken[seat])
    goal = 14 - deal.contract if (deal.declarer ^ seat) & 1 else deal.contract
    return int(goal - deal.taken[seat] - deal.taken[seat ^ 2])


@inlined
def live_need(deal: Deal, seat: int) -> int:
    """As `need`, but 0 once the matter is settled either way."""
    tricks = need(deal, seat)
    return tricks if 0 < tricks <= 13 - deal.tricks else 0
