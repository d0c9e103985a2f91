"""`hard` and `expert`: legal, repeatable, on time, and mindful of the score and the house rules."""

import subprocess
import sys
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings

from benchmarks.partner_habits import measure
from tarneeb import Deal, Game, Hand, bot, preset
from tarneeb.bots.learned import expert, search
from tarneeb.bots.learned.expert import Expert
from tarneeb.bots.learned.weights import FOLDER
from tarneeb.rules.games import PRESETS
from tests.bots.learned_support import self_play, starts, views_of

seeded = settings(max_examples=40, deadline=None, derandomize=True)


@pytest.fixture(scope="module")
def hard():
    return bot("hard")


def fresh_hands(rules, hands, scores=None):
    rng = Random(1)
    return [Hand.start(rules, Deal.shuffled(rng), scores) for _ in range(hands)]


def sensible_views(hard, name, hands):
    states = (state for hand in fresh_hands(preset(name), hands) for state in self_play(hard, hand))
    return [state.view(state.to_act) for state in states if len(state.legal) > 1]


@seeded
@given(starts())
def test_both_levels_act_legally_under_any_rules_after_any_play(hard, start):
    searcher = Expert(layouts=4)
    for view in views_of(*start):
        assert hard.choose(view) in view.legal
        assert searcher.choose(view) in view.legal


def test_a_view_out_of_turn_is_refused(hard):
    hand = fresh_hands(preset("classic"), 1)[0]
    with pytest.raises(ValueError, match="turn"):
        hard.choose(hand.view(hand.deal.dealer))


@pytest.mark.parametrize("name", ["classic", "400"])
def test_expert_repeats_in_any_order_and_its_search_changes_moves(hard, name):
    views = sensible_views(hard, name, 3)
    one, other = Expert(7, layouts=60), Expert(7, layouts=60)
    moves = [one.choose(view) for view in views]
    assert moves == [other.choose(view) for view in reversed(views)][::-1]
    assert moves != [hard.choose(view) for view in views]


def test_expert_with_no_time_plays_as_hard_without_searching(hard, monkeypatch):
    hurried = bot("expert")
    monkeypatch.delattr(expert, "search")
    for view in sensible_views(hard, "classic", 2):
        assert hurried.choose(view, 0) == hard.choose(view)


@pytest.mark.parametrize("ms", [5, 50, 300])
def test_expert_stops_in_time_on_a_clock_that_counts_playouts(hard, monkeypatch, ms):
    searcher, real, now = bot("expert"), search.try_actions, [0.0]

    def slow(model, deal, actions, layouts, rng):
        now[0] += 1e-4 * len(actions) * layouts
        return real(model, deal, actions, layouts, rng)

    monkeypatch.setattr(search, "try_actions", slow)
    monkeypatch.setattr(search.time, "perf_counter", lambda: now[0])
    spent = []
    for view in sensible_views(hard, "classic", 1):
        now[0] = 0.0
        searcher.choose(view, ms)
        spent.append(1000 * now[0])
    assert ms / 2 < max(spent) <= ms
    assert min(spent) == 0


def contracts(hard, rules, scores=None):
    """The highest bid of team 0, or 0, on each of the same deals."""
    for hand in fresh_hands(rules, 300, scores):
        calls = next(state for state in self_play(hard, hand) if state.phase != "bid").calls
        yield max([int(call) for seat, call in calls if seat % 2 == 0 and call != "pass"] + [0])


def test_a_doubled_penalty_makes_hard_bid_more_carefully(hard):
    usual = sum(contracts(hard, preset("classic")))
    assert sum(contracts(hard, preset("classic-double"))) < 0.9 * usual


def test_hard_bids_up_to_block_opponents_who_are_about_to_win(hard):
    blocking = sum(bid >= 8 for bid in contracts(hard, preset("classic"), (25, 34)))
    assert blocking > 1.15 * sum(bid >= 8 for bid in contracts(hard, preset("classic")))


def test_hard_bids_no_more_than_it_needs_to_win_the_game(hard):
    def dealers_bids(scores):
        hands = fresh_hands(preset("syrian41"), 400, scores)
        last = [hand.act(3).act(3).act(3).view(3) for hand in hands if hand.deal.dealer == 3]
        return sum(int(hard.choose(view)) for view in last)

    assert dealers_bids((36, 20, 36, 39)) < 0.9 * dealers_bids(None)


@pytest.mark.parametrize(
    ("name", "scores"), [*((name, None) for name in PRESETS), ("400", (52, 50, -30, -30))]
)
def test_games_end_and_few_deals_are_thrown_in(hard, name, scores):
    hands = []
    for seed in count():
        game, rng = Game.start(name, scores), Random(seed)
        while game.winner is None:
            assert len(game.hands) < 200
            game = game.deal(rng)
            while game.legal:
                game = game.act(hard.choose(game.view(game.to_act)))
        hands += game.hands
        if len(hands) > 300:
            break
    allowed = 0.08 if not preset(name).own_bids else 0.45 if scores else 0.27
    assert sum(hand.thrown_in for hand in hands) / len(hands) <= allowed


def test_expert_throws_in_fewer_deals_than_hard(hard):
    def thrown_in(level):
        total = 0
        for start in fresh_hands(preset("syrian41"), 400):
            hand = start
            while hand.legal and hand.phase == "bid":
                hand = hand.act(level.choose(hand.view(hand.to_act), 0))
            total += hand.thrown_in
        return total

    assert thrown_in(bot("expert")) < 0.6 * thrown_in(hard)


@pytest.mark.parametrize("name", ["classic", "syrian41", "egyptian"])
def test_hard_beats_normal_on_duplicate_deals(hard, name):
    normal, margins = bot("normal"), []
    for start in fresh_hands(preset(name), 250):
        for team in (0, 1):
            hand = start
            while hand.legal:
                player = hard if hand.to_act % 2 == team else normal
                hand = hand.act(player.choose(hand.view(hand.to_act)))
            margins.append(sum(hand.points[team::2]) - sum(hand.points[1 - team :: 2]))
    assert sum(margins) / len(margins) > 0.5


@pytest.mark.parametrize("name", ["classic", "400", "egyptian"])
def test_hard_seldom_has_a_bad_habit(hard, name):
    rates = measure(hard, preset(name), hands=300, seed=1, ms=0)
    assert all(slips < 0.02 * chances for slips, chances in rates.values()), rates


def test_the_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in FOLDER.iterdir()) < 5_000_000


def test_the_rule_levels_load_neither_numba_nor_numpy():
    code = "import sys, tarneeb; tarneeb.bot('easy'); tarneeb.bot('normal'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert not {b"numba", b"numpy"} & set(loaded.split())
