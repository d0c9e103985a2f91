"""Random rules, scores and hands for the tests of the kernel and the learned bots."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from tarneeb import Deal, Hand, preset
from tarneeb.rules.games.auction import is_weak
from tarneeb.rules.house import choices
from tests.cards import any_action


@st.composite
def starts(draw):
    """A fresh hand under any house rules at any score, and rng to play it with."""
    base = preset(draw(st.sampled_from(["classic", "syrian41", "egyptian"])))
    options = choices(type(base)).items()
    rules = replace(base, **{name: draw(st.sampled_from(values)) for name, values in options})
    rng = Random(draw(st.integers(0, 2**32)))
    if not base.own_bids:
        scores = [rng.randint(1 - rules.target, rules.target - 1) for _ in range(2)]
    else:
        scores = [rng.choice([rng.randint(-20, 60), 0, 29, 30, rules.target - 3]) for _ in range(4)]
    deal = Deal.shuffled(rng)
    # One deal in 28 has a weak hand, which is too few to try the redeal.
    while getattr(rules, "weak_hand", False) and not any(map(is_weak, deal.hands)):
        deal = Deal.shuffled(rng)
    return Hand.start(rules, deal, scores), rng


def random_turns(hand, rng):
    """Every state of a randomly played hand, the last included. Low bids are the likeliest."""
    yield hand
    while hand.legal:
        hand = hand.act(any_action(hand, rng))
        yield hand


def views_of(hand, rng):
    return [state.view(state.to_act) for state in random_turns(hand, rng) if state.legal]


def after(actions, hands, rules="classic", scores=None, turned=None):
    """The view after some actions on written hands. Seat 3 deals."""
    rules = preset(rules) if isinstance(rules, str) else rules
    hand = Hand.start(rules, Deal.read(3, hands, turned), scores)
    for action in actions.split():
        hand = hand.act(action)
    return hand.view(hand.to_act)


def self_play(bot, hand):
    """Every state of a hand that one bot plays in all seats."""
    yield hand
    while hand.legal:
        hand = hand.act(bot.choose(hand.view(hand.to_act), 0))
        yield hand
