"""Card play by the card net, which says how much better each card is than the others."""

import numpy as np

from tarneeb.bots.kernel.deal import PLAY, Deal, cards_of, suit_of, unseen_by
from tarneeb.bots.kernel.intrinsics import Floats, Ints, highest, lowest, scratch
from tarneeb.bots.kernel.jit import compiled, inlined
from tarneeb.bots.kernel.tricks import legal_cards
from tarneeb.bots.learned.card_features import card_features, shared_card_features
from tarneeb.bots.learned.memory import play_and_remember
from tarneeb.bots.learned.net import (
    FEATURES_SIZE,
    Features,
    Net,
    option_layer,
    output,
    shared_units,
)

_JACK = 9


@inlined
def distinct_cards(deal: Deal) -> int:
    """The legal cards, keeping only the lowest of those that touch."""
    legal = legal_cards(deal)
    gone: int = deal.played & ~(1 << deal.winning if deal.position else 0)
    # The carry runs up through the cards that are gone, to the next card that counts.
    return legal & ~((legal << 1) + gone)


@inlined
def as_shown(deal: Deal, card: int) -> int:
    """Of touching honours or winners lead the highest, so that partner can place the others."""
    if deal.position:
        return card
    suit = cards_of(suit_of(card))
    above = unseen_by(deal, deal.to_act) & suit & -(1 << card)
    top = highest(deal.hands[deal.to_act] & suit & (above & -above) - 1)
    return top if not above or top & 15 >= _JACK else card


@compiled
def rate_cards(net: Net, deal: Deal, features: Features, cards: Ints, values: Floats) -> int:
    """Fill in the distinct cards and their values in `deal.unit`s; return how many there are."""
    left = distinct_cards(deal)
    if not left & left - 1:
        cards[0], values[0] = as_shown(deal, lowest(left)), 0.0
        return 1
    shared_card_features(features, deal)
    size = 0
    while left:
        card_features(features, size, deal, lowest(left))
        cards[size] = as_shown(deal, lowest(left))
        left &= left - 1
        size += 1
    shared = shared_units(net, features)
    for option in range(size):
        values[option] = output(net, option_layer(net, shared, features, option), 0)
    return size


@inlined
def best_of(values: Floats, size: int) -> int:
    best = 0
    for index in range(1, size):
        if values[index] > values[best]:
            best = index
    return best


@compiled
def play_out(net: Net, deal: Deal) -> None:
    """Finish the play with each seat taking its best card, judged from its own view."""
    features = scratch(FEATURES_SIZE, np.int16)
    cards, values = scratch(13, np.int64), scratch(13, np.float32)
    while deal.phase == PLAY:
        size = rate_cards(net, deal, features, cards, values)
        play_and_remember(deal, cards[best_of(values, size)])
