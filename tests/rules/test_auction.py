from random import Random

import pytest

from tarneeb import Game, IllegalActionError, preset
from tests.cards import after


def auctions(hand):
    return sum(auctions(hand.act(call)) for call in hand.legal) if hand.phase == "bid" else 1


def test_there_are_1703_auctions():
    assert auctions(after()) == 1703


def test_the_player_on_the_dealers_right_calls_first_a_pass_or_7_to_13():
    assert after().to_act == 0
    assert after().legal == ("pass", "7", "8", "9", "10", "11", "12", "13")


def test_a_bid_must_be_higher_than_the_last():
    assert after("11").legal == ("pass", "12", "13")
    with pytest.raises(IllegalActionError, match="seat 1 cannot call 11: bid 12 to 13, or pass"):
        after("11 11")


def test_a_pass_is_final():
    assert after("pass 7 8 pass").to_act == 1
    assert after("pass 7 8 pass 9").to_act == 2


def test_the_auction_ends_when_the_other_three_have_passed():
    hand = after("7 8 pass pass 9 pass")
    assert (hand.phase, hand.to_act, hand.legal) == ("trump", 0, ("S", "H", "D", "C"))


def test_the_dealer_may_bid_after_three_passes():
    hand = after("pass pass pass 7")
    assert (hand.phase, hand.to_act) == ("trump", 3)


@pytest.mark.parametrize("auction", ["open", "one_round"])
def test_a_bid_of_13_ends_the_auction_at_once(auction):
    hand = after("7 13", auction=auction)
    assert (hand.phase, hand.to_act) == ("trump", 1)


def test_four_passes_throw_the_hand_in():
    hand = after("pass pass pass pass")
    assert (hand.thrown_in, hand.to_act, hand.points) == (True, None, (0, 0))


def test_the_declarer_names_trump_and_leads_any_card():
    hand = after("pass 7 pass pass D")
    assert (hand.trump, hand.to_act, hand.legal) == ("D", 1, hand.held[1])


def test_one_round_gives_each_player_one_call():
    hand = after("7 8 pass pass", auction="one_round")
    assert (hand.phase, hand.to_act) == ("trump", 1)


def test_one_round_lets_only_the_dealer_equal_the_bid():
    assert after("8 pass", auction="one_round").legal[:2] == ("pass", "9")
    assert after("8 pass pass 8", auction="one_round").to_act == 3
    assert after("8 pass pass").legal[:2] == ("pass", "9")


@pytest.mark.parametrize(("all_pass", "moves"), [("same_dealer", 0), ("next_dealer", 1)])
def test_who_deals_after_four_passes(all_pass, moves):
    game = Game.start(preset(all_pass=all_pass)).deal(Random(1))
    for _ in range(4):
        game = game.act("pass")
    assert game.next_dealer == (game.hand.deal.dealer + moves) % 4


def test_dealer_bids_forbids_only_the_fourth_pass():
    assert "pass" not in after("pass pass pass", all_pass="dealer_bids").legal
    assert "pass" in after("pass 7 pass", all_pass="dealer_bids").legal
