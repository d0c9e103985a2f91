"""Rearranging the cards that a seat cannot see leaves everything sent to it unchanged."""

import random

import pytest

from tarneeb import Deal, Hand
from tarneeb.rules.cards import in_order
from tarneeb.rules.errors import IllegalActionError
from tarneeb.rules.games import PRESETS
from tarneeb.tables import commands as ask
from tarneeb.tables.refusals import RefusedError
from tests.tables.bench import PEOPLE, Bench


def rearranged(hand, seat, rng):
    """A deal that looks the same from `seat`, and allows the same actions."""
    deal, others = hand.deal, [other for other in range(4) if other != seat]
    for _ in range(40):
        one, two = rng.sample(others, 2)
        a, b = rng.choice(hand.held[one]), rng.choice(hand.held[two])
        if deal.turned in (a, b) or a not in deal.hands[one] or b not in deal.hands[two]:
            continue
        swap = {a: b, b: a}
        hands = tuple(in_order(swap.get(card, card) for card in cards) for cards in deal.hands)
        trial = Hand.start(hand.rules, Deal(deal.dealer, hands, deal.turned))
        try:
            for action in hand.actions:
                trial = trial.act(action)
        except IllegalActionError:
            continue
        deal = trial.deal
    return Deal(deal.dealer, deal.hands, deal.turned or deal.hands[deal.dealer][0])


def everything_sent(player, rules, deal, actions, probes):
    """Every state, and the answer to every card that the player might try out of curiosity."""
    bench, sent = Bench.of_four(deal, rules=rules), []
    for action in actions:
        bench.act(action)
        sent.append(bench.sent_to(player))
    for command in [ask.Claim(len(actions)), *(ask.Act(len(actions), card) for card in probes)]:
        before = bench.table
        try:
            bench.do(player, command)
            sent.append(bench.sent_to(player))
        except RefusedError as error:
            sent.append(f"{error.code}: {error}")
        bench.table = before
    return sent


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("seat", [0, 1, 2, 3, None])
def test_what_a_seat_is_sent_does_not_depend_on_cards_that_it_cannot_see(preset, seat):
    rng, rules = random.Random(f"{preset}{seat}"), {"preset": preset}
    player, compared = "a spectator" if seat is None else PEOPLE[seat], 0
    while compared < 4:
        first = Deal.shuffled(rng)
        bench = Bench.of_four(first, rules=rules)
        for _ in range(rng.randrange(1, 44)):
            if bench.table.game.to_act is not None:
                bench.act(bench.sensible())
        hand = bench.table.game.hand
        second = rearranged(hand, seat, rng)
        if hand.phase != "over" and second.hands != first.hands:
            probes = [card for cards in first.hands for card in cards]
            one, other = (
                everything_sent(player, rules, deal, hand.actions, probes)
                for deal in (first, second)
            )
            assert one == other
            compared += 1


def test_no_secret_is_sent_before_its_deal_is_over():
    bench = Bench.of_four()
    current, coming = bench.table.notes[0].proof.secret.encode(), bench.table.secret.encode()
    assert current not in bench.sent_to("lina")
    bench.finish_the_deal()
    assert current in bench.sent_to("lina")
    assert coming not in bench.sent_to("lina")
