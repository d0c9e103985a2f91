"""Thirteen certain tricks are bid by every level, at any score."""

import pytest

from tarneeb import bot
from tarneeb.bots.levels import LEVELS
from tarneeb.bots.rule.certain import certain_call
from tarneeb.coach.judging import advise
from tests.bots.views import view_of

CERTAIN = "AKQJT9876.AK.A.A"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("scores", [(0, 0), (15, 38), (-30, 40)])
def test_every_level_bids_13_and_names_the_trump_that_makes_it(level, scores):
    def choice(actions, rules):
        return bot(level).choose(view_of(CERTAIN, actions, rules, scores=scores), 5)

    assert choice("", "classic") == "13"
    assert choice("13", "classic") == "S"
    assert choice("", "egyptian") == "13NT"
    assert choice("13NT double pass pass", "egyptian") == "pass"


@pytest.mark.parametrize(
    ("hand", "actions", "rules"),
    [
        ("AKQJT9876.AQ.A.A", "", "classic"),
        ("AK2.AKQJ.AKQ.AKQ", "", "classic"),
        # Hearts are trump, and another seat leads.
        ("A.AKQJT9876.AK.A", "2", "400"),
    ],
)
def test_a_hand_that_can_lose_a_trick_is_left_to_judgement(hand, actions, rules):
    assert certain_call(view_of(hand, actions, rules)) is None


@pytest.mark.parametrize(("rules", "bid"), [("classic", "13"), ("egyptian", "13NT")])
def test_the_coach_agrees_and_calls_it_certain(rules, bid):
    advice = advise(view_of(CERTAIN, "", rules))
    assert (advice.action, advice.reason.code) == (bid, "all_thirteen")
    assert advice.bidding.levels[-1].chance == 1
