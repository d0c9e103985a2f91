"""The Egyptian auction and its scoring. Seat 3 deals, so seat 0 calls first."""

import pytest

from tarneeb import IllegalActionError, RulesError, preset
from tarneeb.rules.games import variant_of
from tarneeb.rules.hand import bidding_of
from tests.cards import ONE_SUIT_EACH, after


def egyptian(actions="", **more):
    return after(actions, "egyptian", **more)


def played_out(hand):
    while hand.legal:
        hand = hand.act(hand.legal[0])
    return hand


@pytest.mark.parametrize(
    ("house_rules", "sevens"),
    [
        ({}, "7C 7D 7H 7S 7NT"),
        ({"suit_order": "CSHD"}, "7C 7S 7H 7D 7NT"),
        ({"no_trump": False}, "7C 7D 7H 7S"),
    ],
)
def test_the_bids_rise_by_number_and_then_by_suit(house_rules, sevens):
    bids = [f"{tricks}{bid[1:]}" for tricks in range(7, 14) for bid in sevens.split()]
    assert egyptian(**house_rules).legal == ("pass", *bids)
    assert egyptian(bids[2], **house_rules).legal == ("pass", *bids[3:], "double")


@pytest.mark.parametrize(
    ("actions", "may_call"),
    [
        ("", []),
        ("7C", ["double"]),
        ("7C pass", []),
        ("7C pass pass", ["double"]),
        ("7C double", ["redouble"]),
        ("7C double pass", []),
        ("7C double pass pass", ["redouble"]),
        ("7C double redouble", []),
        ("7C double redouble pass", []),
        ("7C double redouble 7D", ["double"]),
        ("7C double 7D", ["double"]),
    ],
)
def test_who_may_double_and_redouble(actions, may_call):
    assert [call for call in egyptian(actions, redouble=True).legal if "double" in call] == may_call


def test_there_is_no_redouble_by_default():
    with pytest.raises(IllegalActionError):
        egyptian("7C double redouble")


@pytest.mark.parametrize(
    ("actions", "ending", "declarer", "trump", "stake"),
    [
        ("7C pass pass pass pass", "full_round", 0, "C", 1),
        ("7C pass pass pass 8H pass pass pass pass", "full_round", 0, "H", 1),
        ("pass 7C pass pass 7NT pass pass pass pass", "full_round", 0, "NT", 1),
        ("7C pass pass double pass", "full_round", 0, "C", 2),
        ("7C double 7D pass pass pass pass", "full_round", 2, "D", 1),
        ("7C pass pass double redouble", "full_round", 0, "C", 4),
        ("13NT pass pass pass pass", "full_round", 0, "NT", 1),
        ("pass pass pass 7S pass pass pass", "three_passes", 3, "S", 1),
        ("7C pass pass double pass pass pass", "three_passes", 0, "C", 2),
        ("7C double redouble pass pass pass", "three_passes", 0, "C", 4),
    ],
)
def test_the_auction_ends_and_the_bidder_leads(actions, ending, declarer, trump, stake):
    hand = egyptian(actions, auction_end=ending, redouble=True)
    assert (hand.phase, hand.to_act, hand.trump) == ("play", declarer, trump)
    assert bidding_of(hand).stake == stake
    before = egyptian(actions.rsplit(" ", 1)[0], auction_end=ending, redouble=True)
    assert (before.phase, before.trump) == ("bid", None)


@pytest.mark.parametrize("ending", ["full_round", "three_passes"])
def test_four_opening_passes_throw_the_hand_in(ending):
    assert egyptian("pass pass pass pass", auction_end=ending).thrown_in
    assert "pass" not in egyptian("pass pass pass", all_pass="dealer_bids").legal
    assert "pass" in egyptian("7C pass pass", all_pass="dealer_bids").legal


@pytest.mark.parametrize(
    ("house_rules", "bid", "taken", "stake", "points"),
    [
        ({}, 8, 9, 1, (9, 0)),
        ({}, 8, 9, 2, (18, 0)),
        ({}, 8, 7, 2, (-16, 6)),
        ({}, 8, 7, 4, (-32, 6)),
        ({"doubling": "both"}, 8, 7, 2, (-16, 12)),
        ({}, 8, 13, 2, (32, 0)),
        ({}, 13, 13, 2, (52, 0)),
        ({}, 13, 10, 2, (-32, 6)),
        ({"kaboot": False}, 13, 10, 2, (-26, 3)),
        ({"defenders_kaboot": True, "doubling": "both"}, 7, 0, 2, (-14, 32)),
    ],
)
def test_result(house_rules, bid, taken, stake, points):
    variant = variant_of(preset("egyptian", **house_rules))
    assert variant.contract_points(bid, taken, stake) == points


def test_with_no_trumps_a_suit_that_nobody_else_holds_takes_every_trick():
    doubled = "7NT double pass pass pass"
    assert played_out(egyptian(doubled, hands=ONE_SUIT_EACH)).points == (32, 0)
    assert played_out(egyptian("7H pass pass pass pass", hands=ONE_SUIT_EACH)).points == (-7, 13)


def test_calls_are_read_as_bridge_players_type_them():
    hand = egyptian("7♠ X xx 7n", redouble=True)
    assert hand.actions == ("7S", "double", "redouble", "7NT")


def test_a_program_written_for_tarneeb_can_read_every_rule_that_it_knows():
    rules, usual = preset("egyptian"), preset("classic").to_json()
    assert {rule: getattr(rules, rule) for rule in usual} == usual | {"preset": "egyptian"}
    with pytest.raises(RulesError, match="no house rule"):
        preset("egyptian", auction="open")
