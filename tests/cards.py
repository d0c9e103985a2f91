"""Deals, hands and games for the tests of the library and the bots."""

from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tarneeb import Deal, Game, Hand, preset
from tarneeb.rules.calls import CALLS, Bid
from tarneeb.rules.cards import SEATS, in_order
from tarneeb.rules.games import PRESETS
from tarneeb.rules.house import choices

# Seat 0 holds every spade, seat 1 every heart, and so on.
ONE_SUIT_EACH = ["AKQJT98765432...", ".AKQJT98765432..", "..AKQJT98765432.", "...AKQJT98765432"]
MIXED = ["AK52.QT2.K43.987", "Q43.AK53.QT2.654", "JT9.J98.AJ98.AK2", "876.764.765.QJT3"]

seeds = st.integers(0, 2**32)
any_rules = st.sampled_from(list(PRESETS)).flatmap(
    lambda name: st.fixed_dictionaries(
        {rule: st.sampled_from(values) for rule, values in choices(type(PRESETS[name])).items()}
    ).map(lambda house_rules: preset(name, **house_rules))
)


def examples(count):
    """Hypothesis settings that give the same examples on every run."""
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def after(actions="", name="classic", hands=MIXED, scores=None, turned="C3", **house_rules):
    """A hand dealt by seat 3, after those actions."""
    hand = Hand.start(preset(name, **house_rules), Deal.read(3, hands, turned), scores)
    for action in actions.split():
        hand = hand.act(action)
    return hand


def any_action(state, rng):
    """Mostly low calls, so that auctions last and some hands are thrown in."""
    legal = state.legal
    if legal[-1] not in CALLS or rng.random() < 0.1:
        return rng.choice(legal)
    # An auction in which a pass is not final needs more passes to end.
    others = [call for call in legal[2:] if not isinstance(CALLS[call], Bid)]
    return rng.choice([*legal[:2], *others, *legal[:1] * (3 * (len(legal) > 14))])


def any_scores(rules, rng):
    return [rng.randint(-20, rules.target - 1) for _ in Game.start(rules).scores]


def random_states(rules, rng):
    """Every state of one random hand, from any scores."""
    states = [Hand.start(rules, Deal.shuffled(rng), any_scores(rules, rng))]
    while states[-1].legal:
        states.append(states[-1].act(any_action(states[-1], rng)))
    return states


def random_game(rules, seed, hands=3):
    rng, game = Random(seed), Game.start(rules)
    while game.winner is None and len(game.hands) < hands:
        game = game.deal(rng)
        while game.legal:
            game = game.act(any_action(game, rng))
    return game


def rearranged(hand, seat, rng):
    """The same actions on another deal that `seat` cannot tell from this one."""
    view, held = hand.view(seat), [list(cards) for cards in hand.held]
    # A redeal tells of its caller's hand.
    weak = [caller for caller, call in hand.calls if call == "redeal"]
    others = [other for other in SEATS if other not in (seat, *weak) and held[other]]
    voids = view.voids
    for _ in range(60 if len(others) > 1 else 0):
        a, b = rng.sample(others, 2)
        i, j = rng.randrange(len(held[a])), rng.randrange(len(held[b]))
        x, y = held[a][i], held[b][j]
        if view.turned not in (x, y) and x[0] not in voids[b] and y[0] not in voids[a]:
            held[a][i], held[b][j] = y, x
    for player, card in hand.plays:
        held[player].append(card)
    other = Hand.start(
        hand.rules, replace(hand.deal, hands=tuple(map(in_order, held))), hand.scores
    )
    for action in hand.actions:
        other = other.act(action)
    return other
