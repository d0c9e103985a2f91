"""The page tells players what a bot's call promises, and the bots keep to it."""

from collections import Counter
from random import Random

import pytest

from tarneeb import Deal, Hand, bot
from tarneeb.bots.levels import LEVELS
from tarneeb.bots.rule.counting import best_trump, count_tricks
from tarneeb.rules.hand import bidding_of

POOR_HAND = 3.5  # In tricks that it counts by itself. Three in ten hands count fewer.


def auctions(level, rules, count):
    player, cards = bot(level), Random(1)
    for _ in range(count):
        hand = Hand.start(rules, Deal.shuffled(cards))
        while hand.phase == "bid":
            hand = hand.act(player.choose(hand.view(hand.to_act), 4))
        yield hand


@pytest.mark.parametrize("level", LEVELS)
def test_a_suit_bid_has_four_cards_and_support_two_and_usually_three(level):
    support = Counter()
    for hand in auctions(level, "egyptian", 120):
        named = set()
        for seat, bid in bidding_of(hand).bids:
            length = sum(card[0] == bid.trump for card in hand.deal.hands[seat])
            if bid.trump != "NT" and (seat ^ 2, bid.trump) in named:
                support[min(length, 3)] += 1
            elif bid.trump != "NT":
                assert length >= 4, hand
            named.add((seat, bid.trump))
    assert set(support) <= {2, 3}
    assert support[3] >= 2 * support[2]


@pytest.mark.parametrize("level", LEVELS)
def test_only_the_learned_levels_often_open_7_on_a_poor_hand(level):
    openings = [
        count_tricks(cards := hand.deal.hands[seat], best_trump(cards)).total
        for hand in auctions(level, "classic", 150)
        for seat, call in hand.calls
        if call == "7"
    ]
    poor = sum(count < POOR_HAND for count in openings) / len(openings)
    assert (poor > 0.15) == (level in ("hard", "expert")), poor
