"""The deals that search imagines, and what it says each action is worth."""

import statistics
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from tarneeb import Deal, Hand, bot, preset
from tarneeb.bots.kernel.notation import CODES, card_set
from tarneeb.bots.kernel.rng import new_rng
from tarneeb.bots.learned.appraisal import appraise
from tarneeb.bots.learned.belief import sample_layouts
from tarneeb.bots.learned.position import position
from tests.bots.learned_support import after, random_turns, self_play, starts, views_of

seeded = settings(max_examples=60, deadline=None, derandomize=True)
HANDS = ["AKQJT98.AK.A2.32", "765.QJT.KQJ.AKQJ", "432.987.T98.T987", ".65432.76543.654"]


def layouts_for(view, layouts):
    (model, deal), hands = position(view), np.empty((layouts, 4), np.int64)
    sample_layouts(model.belief, deal, new_rng(1), hands)
    return hands.tolist()


@seeded
@given(starts())
def test_imagined_deals_fit_the_hand_sizes_the_voids_and_the_turned_card(start):
    for hand in random_turns(*start):
        if not hand.legal:
            break
        view = hand.view(hand.to_act)
        lacking = [card_set(c for c in view.unseen if c[0] in voids) for voids in view.voids]
        shown = card_set({view.turned} & set(view.unseen))
        for layout in layouts_for(view, 4):
            assert layout[view.seat] == card_set(view.hand)
            assert sum(layout) == card_set(view.hand + view.unseen)
            assert [cards.bit_count() for cards in layout] == list(map(len, hand.held))
            assert not any(cards & lacks for cards, lacks in zip(layout, lacking, strict=True))
            assert layout[view.dealer] & shown == shown


def test_the_declarer_is_imagined_long_in_trumps():
    view = after("7 pass pass pass S HA", HANDS)
    lengths = [(layout[0] & 0x1FFF).bit_count() for layout in layouts_for(view, 200)]
    assert statistics.mean(lengths) > 4.2  # A blind deal gives 3.2.


def test_a_high_own_bid_is_imagined_to_hold_the_top_trump():
    view = after("7", HANDS, "syrian41", turned="C4")
    assert sum(layout[0] >> CODES["SA"] & 1 for layout in layouts_for(view, 200)) > 120


@settings(seeded, max_examples=10)
@given(starts())
def test_every_legal_action_is_appraised_and_the_appraisal_repeats(start):
    for view in views_of(*start):
        appraisal, again = appraise(view, 3), appraise(view, 3)
        for action in view.legal:
            assert appraisal.worth(action) == again.worth(action)
            assert 0 <= appraisal.worth(action).win_chance.mean <= 1
            assert appraisal.gain(appraisal.best, action).win_chance.mean > -1e-9


@pytest.mark.parametrize("name", ["classic", "400"])
def test_the_last_card_is_worth_exactly_what_the_hand_scores(name):
    hard, rng = bot("hard"), Random(2)
    for _ in range(12):
        *_, last, end = self_play(hard, Hand.start(preset(name), Deal.shuffled(rng)))
        if not end.thrown_in:
            team = last.to_act % 2
            lead = sum(end.points[team::2]) - sum(end.points[1 - team :: 2])
            assert appraise(last.view(last.to_act), 2).worth(last.legal[0]).points == (lead, 0)


def test_a_sure_contract_at_game_point_is_a_sure_win():
    appraisal = appraise(after("7 pass pass pass", HANDS, scores=(35, 40)), 50)
    assert appraisal.best == "S"
    assert appraisal.worth("S").win_chance == (1, 0)
    gain = appraisal.gain("S", over="C").win_chance
    assert gain.mean > 3 * gain.error > 0


def test_touching_cards_are_worth_the_same():
    appraisal = appraise(after("7 pass pass pass S", HANDS), 20)
    assert appraisal.gain("SA", over="S8") == ((0, 0), (0, 0))
    assert appraisal.worth("SA") != appraisal.worth("D2")


def test_the_stated_error_matches_the_scatter_between_seeds():
    view = after("7 pass pass pass S", HANDS)
    gains = [appraise(view, 40, seed).gain("SA", over="D2").points for seed in range(40)]
    scatter = statistics.stdev(gain.mean for gain in gains)
    assert 0.7 < scatter / statistics.mean(gain.error for gain in gains) < 1.4
