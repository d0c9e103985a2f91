"""Points and the end of the game. Points are floats so that expected bids can be scored too."""

from tarneeb.bots.kernel.bidding import thrown_in
from tarneeb.bots.kernel.deal import DOUBLE_FROM_7, LEBANESE, NONE, Deal
from tarneeb.bots.kernel.jit import compiled, inlined

Points = tuple[float, float, float, float]
"""By seat; in Tarneeb the first two, by team."""

_LEBANESE_VALUES = (0, 0, 2, 3, 4, 10, 12, 14, 16, 27, 40, 40, 40, 40)


@compiled
def contract_points(deal: Deal, team: int, contract: int, tricks: int, stake: int) -> Points:
    """The points when `team` declares and takes `tricks`."""
    grand = deal.kaboot and contract == 13
    if tricks >= contract:
        ours, theirs = 26 if grand else 16 if deal.kaboot and tricks == 13 else tricks, 0
    else:
        ours = -16 if grand else -contract * deal.multiplier
        doubled = grand and deal.double_defenders
        theirs = -ours if deal.gain_penalty else (13 - tricks) * (2 if doubled else 1)
        if tricks == 0 and deal.kaboot and deal.defenders_kaboot and not deal.gain_penalty:
            theirs = max(theirs, 16)
    ours, theirs = stake * ours, stake * theirs if deal.doubling_both else theirs
    return float(theirs if team else ours), float(ours if team else theirs), 0.0, 0.0


@inlined
def bid_value(deal: Deal, seat: int, bid: int) -> float:
    if deal.bid_values == LEBANESE and (bid >= 7 or deal.scores[seat] < 30):
        return float(_LEBANESE_VALUES[bid])
    return float(2 * bid if deal.bid_values == DOUBLE_FROM_7 and bid >= 7 else bid)


@inlined
def _seat_points(deal: Deal, values: Points, made: int, seat: int) -> float:
    points = values[seat] if made >> seat & 1 else -values[seat]
    if deal.transfer:
        left, right = (seat + 3) & 3, (seat + 1) & 3
        points += 0.0 if made >> left & 1 else values[left] - values[left] // 2
        points += 0.0 if made >> right & 1 else values[right] // 2
    return points


@compiled
def own_bid_points(deal: Deal, values: Points, made: int) -> Points:
    """The points when the seats in the bit set `made` make bids worth `values`."""
    return (
        _seat_points(deal, values, made, 0),
        _seat_points(deal, values, made, 1),
        _seat_points(deal, values, made, 2),
        _seat_points(deal, values, made, 3),
    )


@inlined
def outcome(deal: Deal) -> int:
    """All that scoring needs of the play: team 0's tricks, or the seats that made their bids."""
    if not deal.own_bids:
        return int(deal.taken[0] + deal.taken[2])
    made = 0
    for seat in range(4):
        made |= (deal.taken[seat] >= deal.bids[seat]) << seat
    return made


@compiled
def outcome_points(deal: Deal, result: int) -> Points:
    if not deal.own_bids:
        team = deal.declarer & 1
        tricks = 13 - result if team else result
        return contract_points(deal, team, deal.contract, tricks, deal.stake)
    values = (
        bid_value(deal, 0, deal.bids[0]),
        bid_value(deal, 1, deal.bids[1]),
        bid_value(deal, 2, deal.bids[2]),
        bid_value(deal, 3, deal.bids[3]),
    )
    return own_bid_points(deal, values, result)


@compiled
def final_points(deal: Deal) -> Points:
    return (0.0, 0.0, 0.0, 0.0) if thrown_in(deal) else outcome_points(deal, outcome(deal))


@inlined
def totals(deal: Deal, points: Points) -> Points:
    old = deal.scores
    return old[0] + points[0], old[1] + points[1], old[2] + points[2], old[3] + points[3]


@inlined
def lead(points: Points) -> float:
    """Team 0's points less team 1's."""
    return points[0] + points[2] - points[1] - points[3]


@inlined
def _qualifies(deal: Deal, scores: Points, team: int) -> bool:
    one, other, rivals = scores[team], scores[team + 2], scores[1 - team] + scores[3 - team]
    if not deal.own_bids:
        return bool(one >= deal.target or (deal.lose_at_minus and rivals <= -deal.target))
    allowed = rivals > 0 if deal.opponents_positive else min(one, other) > -deal.partner_zero
    return bool(allowed and max(one, other) >= deal.target)


@compiled
def game_winner(deal: Deal, scores: Points) -> int:
    """The team that has won at these scores, or `NONE`."""
    first, second = _qualifies(deal, scores, 0), _qualifies(deal, scores, 1)
    if not (first and second):
        return 0 if first else 1 if second else NONE
    margin = max(scores[0], scores[2]) - max(scores[1], scores[3])
    if margin == 0:
        margin = lead(scores)
    return NONE if margin == 0 else int(margin < 0)
