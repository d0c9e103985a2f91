"""The two house rules that give Tarneeb an action more."""

import pytest

from tarneeb import Game, IllegalActionError, preset
from tarneeb.rules.games.auction import is_weak
from tarneeb.rules.notation import read_hand
from tests.cards import ONE_SUIT_EACH, after

# Only seat 1 is weak.
HANDS = ["AKQ2.AK2.AK2.AK2", "J43.Q3.9876543.5", "T98.JT98.QJT.JT4", "765.7654..Q98763"]


@pytest.mark.parametrize(
    ("hand", "weak"),
    [
        ("K.Q2.J32.T987654", True),
        ("K2.32.432.T98765", False),
        ("2.Q32.432.T98765", False),
        ("2.32.J432.T98765", False),
        ("A.32.432.T987654", False),
    ],
)
def test_a_weak_hand_has_no_ace_and_no_guarded_honour(hand, weak):
    assert is_weak(read_hand(hand)) == weak


@pytest.mark.parametrize(("name", "bid", "higher"), [("classic", 7, 8), ("egyptian", "7C", "8C")])
def test_a_redeal_is_for_a_weak_hands_first_turn_and_moves_the_deal_on(name, bid, higher):
    def may_redeal(actions, weak_hand=True):
        return "redeal" in after(actions, name, HANDS, weak_hand=weak_hand).legal

    assert [may_redeal(actions) for actions in ("", "pass", f"{bid}")] == [False, True, True]
    assert not may_redeal("pass", weak_hand=False)
    assert not may_redeal(f"{bid} {higher} pass pass 9{str(bid)[1:]}")

    hand = after(f"{bid} redeal", name, HANDS, weak_hand=True)
    assert (hand.thrown_in, hand.points, hand.trump) == (True, (0, 0), None)
    assert Game(hand.rules, (0, 0), (hand,)).next_dealer == 0


def test_no_trump_is_named_only_where_the_rules_allow_it():
    with pytest.raises(IllegalActionError):
        after("7 pass pass pass NT")
    hand = after("7 pass pass pass NT", no_trump=True, first_lead_trump=True)
    assert (hand.view(None).trump, len(hand.legal)) == ("NT", 13)


def test_with_no_trumps_only_the_suit_led_can_win():
    hand = after("7 pass pass pass NT S2 HA DA CA", hands=ONE_SUIT_EACH, no_trump=True)
    assert hand.tricks == (1, 0, 0, 0)


def test_the_newer_rules_are_written_only_where_they_are_used():
    used = preset(no_trump=True, weak_hand=False).to_json()
    assert used == preset().to_json() | {"no_trump": True}
