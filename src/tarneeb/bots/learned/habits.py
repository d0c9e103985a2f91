"""What a human partner expects, as points added to an action's value."""

from tarneeb.bots.kernel.deal import (
    BID,
    FIRST_SUIT_BID,
    PLAY,
    Deal,
    cards_of,
    strain_of,
    suit_of,
    tricks_of,
    unseen_by,
)
from tarneeb.bots.kernel.intrinsics import count, highest, lowest
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.suit_bids import least_level
from tarneeb.bots.kernel.tricks import beats, legal_cards
from tarneeb.bots.learned.memory import DISCARDED, signalling
from tarneeb.bots.learned.reading import live_need, masters

_NINE, _QUEEN = 7, 10
# A good habit settles a near thing; a bad one needs a large and evident gain.
_SLIGHT, _CLEAR, _BAD_HABIT = 0.3, 0.9, -10.0
# For each rank of a card, and for each level bid above the least that would do.
_THRIFT, _JUMP = -0.002, -0.15


@inlined
def _trumps_partner(deal: Deal, card: int) -> bool:
    trumps = cards_of(deal.trump)
    if deal.position != 3 or deal.winner != deal.to_act ^ 2:
        return False
    return bool(trumps >> card & 1 and legal_cards(deal) & ~trumps)


@inlined
def _trumps_partners_master(deal: Deal, card: int) -> bool:
    """From the third seat, where the last opponent is not known to be out of the suit."""
    if deal.position != 2 or deal.winner != deal.to_act ^ 2 or not beats(deal, card):
        return False
    out = unseen_by(deal, deal.to_act) & cards_of(deal.led)
    if suit_of(card) == deal.led or not legal_cards(deal) & ~cards_of(deal.trump):
        return False
    safe = deal.winning > highest(out) and count(out & ~deal.barred[(deal.to_act + 1) & 3]) > 4
    return bool(safe and not _needs_own_tricks(deal))


@inlined
def _needs_own_tricks(deal: Deal) -> bool:
    """Whether the seat's own bid needs more than its top trumps, which win whenever they go."""
    seat, trumps = deal.to_act, cards_of(deal.trump)
    sure = masters(deal.hands[seat] & trumps, unseen_by(deal, seat) & trumps)
    return bool(deal.own_bids and live_need(deal, seat) > sure)


@inlined
def _cashes_last_need(deal: Deal, card: int) -> bool:
    """Leads the best card of a suit, when the seat's own bid needs one trick more."""
    if deal.position or not deal.own_bids or live_need(deal, deal.to_act) != 1:
        return False
    return card > highest(unseen_by(deal, deal.to_act) & cards_of(suit_of(card)))


@inlined
def _wins_dearly(deal: Deal, card: int) -> bool:
    """From the last seat, when a lower card would win too, or partner's already does."""
    if deal.position != 3 or not beats(deal, card):
        return False
    lower = deal.hands[deal.to_act] & cards_of(suit_of(card)) & (1 << card) - 1
    if not lower:
        return False
    spare = deal.winner == deal.to_act ^ 2 and not _needs_own_tricks(deal)
    return bool(spare or beats(deal, highest(lower)))


@inlined
def _draws_partners_trumps(deal: Deal, card: int) -> bool:
    seat, trumps = deal.to_act, cards_of(deal.trump)
    if deal.position or not trumps >> card & 1 or not legal_cards(deal) & ~trumps:
        return False
    out = unseen_by(deal, seat) & trumps
    return bool(out and not out & ~(deal.barred[(seat + 1) & 3] & deal.barred[(seat + 3) & 3]))


@inlined
def _wastes_honour(deal: Deal, card: int) -> bool:
    if card & 15 < _QUEEN or beats(deal, card):
        return False
    return card != lowest(deal.hands[deal.to_act] & cards_of(suit_of(card)))


@inlined
def _giving_signal(deal: Deal, card: int) -> float:
    """The lowest card of a suit headed by winners asks for that suit."""
    suit = cards_of(suit_of(card))
    mine, out = deal.hands[deal.to_act] & suit, unseen_by(deal, deal.to_act) & suit
    if not signalling(deal) or suit_of(card) == deal.trump or card != lowest(mine):
        return 0.0
    if card & 15 > _NINE or card > highest(out) or not masters(mine, out):
        return 0.0
    return _CLEAR if masters(mine, out) > 1 and count(mine) > 3 else _SLIGHT


@inlined
def _answers_signal(deal: Deal, card: int) -> bool:
    """Partner's signal stands until they next play to the suit."""
    partner, suit = deal.to_act ^ 2, suit_of(card)
    if deal.position or deal.signals[partner] != suit:
        return False
    last = 4 * partner + suit
    standing = deal.manners[last] == DISCARDED and not deal.barred[partner] >> card & 1
    return bool(standing and deal.last_cards[last] & 15 <= _NINE)


@inlined
def _drawing_trumps(deal: Deal, card: int) -> float:
    """A strong declarer draws the opponents' trumps, and partner leads them back."""
    seat, trumps = deal.to_act, cards_of(deal.trump)
    mine, out = deal.hands[seat] & trumps, unseen_by(deal, seat) & trumps
    theirs = out & ~(deal.barred[(seat + 1) & 3] & deal.barred[(seat + 3) & 3])
    if deal.position or not trumps >> card & 1 or not theirs:
        return 0.0
    if deal.declarer == seat and card > highest(out) and count(out) > 2:
        return _CLEAR if masters(mine, out) > 3 else _SLIGHT / 2
    returning = deal.declarer == seat ^ 2 and deal.leaders[deal.trump] >> deal.declarer & 1
    return _SLIGHT if returning and count(out) > 3 else 0.0


@compiled
def habit(deal: Deal, action: int) -> float:
    if deal.phase == BID and action >= FIRST_SUIT_BID:
        return float(_JUMP * (tricks_of(action) - least_level(deal, strain_of(action))))
    if deal.phase == BID and not deal.own_bids and not deal.one_round and 7 <= action <= 13:
        return float(_JUMP * (action - max(7, deal.contract + 1)))
    if deal.phase != PLAY:
        return 0.0
    value = _THRIFT * (action & 15)
    if (
        _trumps_partner(deal, action)
        or _trumps_partners_master(deal, action)
        or _wins_dearly(deal, action)
        or _draws_partners_trumps(deal, action)
        or _wastes_honour(deal, action)
    ):
        return value + _BAD_HABIT
    value += _SLIGHT * (_answers_signal(deal, action) or _cashes_last_need(deal, action))
    return value + _giving_signal(deal, action) + _drawing_trumps(deal, action)
