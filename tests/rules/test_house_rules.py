from dataclasses import dataclass
from typing import Literal

import pytest
from hypothesis import given
from msgspec.structs import replace

from tarneeb import RulesError, preset
from tarneeb.features.reviews.analyses import key_of
from tarneeb.rules.games import PRESETS
from tarneeb.rules.house import added_later
from tarneeb.rules.presets import read_rules
from tests.cards import after, any_rules, examples

TARNEEB = {
    "target": 41,
    "auction": "open",
    "all_pass": "same_dealer",
    "first_lead_trump": False,
    "failed_bid_multiplier": 1,
    "defenders_gain": "tricks",
    "kaboot": True,
    "double_defenders_on_13": True,
    "lose_at_minus_target": False,
}
SYRIAN = {
    "target": 41,
    "trump_from": "turned_card",
    "bid_values": "face",
    "rising_minimums": False,
    "failed_bid_to_opponents": False,
    "win_needs": "partner_positive",
}
EGYPTIAN = {
    "target": 41,
    "suit_order": "CDHS",
    "no_trump": True,
    "auction_end": "full_round",
    "redouble": False,
    "doubling": "declarer",
    "all_pass": "same_dealer",
    "weak_hand": False,
    "kaboot": True,
    "defenders_kaboot": False,
    "lose_at_minus_target": False,
}


def test_presets_never_change():
    transfer = {"failed_bid_to_opponents": True, "win_needs": "opponents_positive"}
    expected = {
        "classic": TARNEEB,
        "classic-double": TARNEEB | {"failed_bid_multiplier": 2, "defenders_gain": "penalty"},
        "syrian41": SYRIAN,
        "syrian41-transfer": SYRIAN | transfer,
        "400": SYRIAN | {"trump_from": "hearts", "bid_values": "400", "rising_minimums": True},
        "egyptian": EGYPTIAN,
    }
    written = [rules.to_json() for rules in PRESETS.values()]
    assert written == [{"preset": name} | rules for name, rules in expected.items()]


@examples(50)
@given(any_rules)
def test_rules_are_read_back_as_written(rules):
    assert read_rules(rules.to_json()) == preset(**rules.to_json()) == eval(repr(rules)) == rules


def test_a_house_rule_left_out_takes_the_presets_value():
    rules = read_rules({"preset": "400", "target": 61})
    assert (rules.target, rules.bid_values) == (61, "400")


def test_other_spellings_of_a_value():
    assert preset(" Classic ", target="٦١", kaboot="False") == preset(target=61, kaboot=False)
    assert read_rules({"preset": 400, "target": 31.0}) == preset("400", target=31)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ({"preset": "clasic"}, "did you mean classic?"),
        ({"preset": None}, "there is no preset"),
        ({"preset": "classic", "kabot": True}, "did you mean kaboot?"),
        ({"preset": "400", "kaboot": True}, "400 has no house rule 'kaboot'"),
        ({"preset": "classic", "target": 42}, "choose from 41, 31, 51, 61"),
        ({"preset": "classic", "kaboot": 1}, "kaboot cannot be 1"),
        ({"preset": "classic", "failed_bid_multiplier": True}, "cannot be True"),
        ({"preset": "classic", "auction": ["open"]}, "auction cannot be"),
        ("classic", "rules are an object"),
    ],
)
def test_an_unknown_name_or_value_is_an_error(data, complaint):
    with pytest.raises(RulesError, match=complaint):
        read_rules(data)


def test_a_rule_that_is_added_later_changes_no_stored_form_until_it_is_used():
    @dataclass(frozen=True, slots=True, repr=False)
    class Later(type(preset())):
        jokers: Literal[0, 2] = added_later(0)

    hand = after("7 pass")
    same, used = (replace(hand, rules=Later("classic", jokers=count)) for count in (0, 2))
    assert same.rules.to_json() == preset().to_json()
    assert used.rules.to_json() == preset().to_json() | {"jokers": 2}
    keys = [key_of(each, 0) for each in (hand, same, used)]
    assert keys[0] == keys[1] != keys[2]
