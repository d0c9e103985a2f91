from random import Random

import pytest

from tarneeb import Game, IllegalActionError, UnreadableError, preset
from tarneeb.rules.calls import Bidding
from tarneeb.rules.games.own_bids import OwnBids
from tests.cards import after


def points(bids, tricks, name="syrian41", scores=(0, 0, 0, 0), **house_rules):
    calls = [(seat, str(bid)) for seat, bid in enumerate(bids)]
    return OwnBids(preset(name, **house_rules)).points(Bidding.read(3, calls, scores), tricks)


@pytest.mark.parametrize(("turned", "trump"), [("C3", "S"), ("S8", "C"), ("D5", "H"), ("H4", "D")])
def test_trump_is_the_other_suit_of_the_turned_cards_colour(turned, trump):
    assert after("", "syrian41", turned=turned).trump == trump


def test_the_turned_card_is_shown_to_all_and_stays_with_the_dealer():
    hand = after("", "syrian41")
    assert {hand.view(seat).turned for seat in (0, 1, 2, 3, None)} == {"C3"}
    assert "C3" in hand.held[3]
    with pytest.raises(UnreadableError, match="need the dealer's turned card"):
        after("", "syrian41", turned=None)


def test_trump_from_hearts_shows_no_card():
    view = after("", "syrian41", trump_from="hearts").view(0)
    assert (view.trump, view.turned) == ("H", None)


def test_each_player_bids_2_to_13_and_nobody_passes():
    assert after("13", "syrian41").legal == tuple(map(str, range(2, 14)))
    with pytest.raises(IllegalActionError, match=r"cannot call pass: bid 2 to 13$"):
        after("pass", "syrian41")


def test_the_player_on_the_dealers_right_leads_whoever_bid_most():
    hand = after("2 2 5 2", "syrian41")
    assert (hand.phase, hand.to_act) == ("play", 0)


def test_bids_that_total_less_than_11_throw_the_hand_in_and_the_next_dealer_deals():
    game = Game.start("syrian41").deal(Random(1)).act(2).act(2).act(3).act(3)
    assert game.hand.thrown_in
    assert game.scores == (0, 0, 0, 0)
    assert game.next_dealer == (game.hand.deal.dealer + 1) % 4


def test_a_made_bid_adds_the_bid_and_a_failed_one_subtracts_it():
    assert points([2, 3, 4, 7], [5, 3, 3, 2]) == (2, 3, -4, -7)


def test_double_from_7():
    assert points([7, 6, 8, 2], [7, 6, 0, 0], bid_values="double_from_7") == (14, 6, -16, -2)


@pytest.mark.parametrize(
    ("score", "values"),
    [
        (29, [2, 3, 4, 10, 12, 14, 16, 27, 40, 40, 40, 40]),
        (30, [2, 3, 4, 5, 6, 14, 16, 27, 40, 40, 40, 40]),
    ],
)
def test_400_values_go_by_the_bidders_own_score(score, values):
    for bid, value in enumerate(values, 2):
        bids, scores = [bid, 2, 2, 2], (score, 45, 0, 0)
        assert points(bids, [13, 0, 0, 0], "400", scores)[0] == value
        assert points(bids, [1, 4, 4, 4], "400", scores)[0] == -value


@pytest.mark.parametrize(
    ("score", "lowest", "total"),
    [(29, 2, 11), (30, 3, 12), (39, 3, 12), (40, 4, 13), (49, 4, 13), (50, 5, 14), (60, 5, 14)],
)
def test_rising_minimums(score, lowest, total):
    scores = (0, score, 0, 0)
    assert after("", "400", scores=scores).legal[0] == "2"
    assert after("2", "400", scores=scores).legal[0] == str(lowest)
    assert after(f"2 {total - 7} 2 2", "400", scores=scores).thrown_in
    assert after(f"2 {total - 7} 2 3", "400", scores=scores).phase == "play"


def test_minimums_do_not_rise_in_syrian_41():
    assert after("2 3 3 3", "syrian41", scores=(50, 0, 0, 0)).phase == "play"


def test_failed_bid_to_opponents_gives_the_odd_point_to_the_failers_right():
    assert points([5, 2, 2, 2], [4, 3, 3, 3], failed_bid_to_opponents=True) == (-5, 5, 2, 4)
    assert points([2, 2, 4, 3], [4, 4, 3, 2], failed_bid_to_opponents=True) == (4, 4, -3, -1)


WINS = {
    "at the target with partner above 0": ("syrian41", (41, 0, 1, 0), 0),
    "short of the target": ("syrian41", (40, 0, 40, 0), None),
    "partner at 0 is not enough": ("syrian41", (0, 0, 0, 55), None),
    "both qualify and the highest score wins": ("syrian41", (42, 43, 40, 1), 1),
    "then the higher total": ("syrian41", (42, 42, 9, 8), 0),
    "then play goes on": ("syrian41", (42, 8, 8, 42), None),
    "a higher score that does not qualify": ("syrian41", (50, 41, -1, 1), 1),
    "opponents_positive ignores partner": ("syrian41-transfer", (41, 5, -20, -4), 0),
    "opponents_positive needs more than 0": ("syrian41-transfer", (41, 5, 20, -5), None),
}


@pytest.mark.parametrize(("name", "scores", "winner"), WINS.values(), ids=WINS)
def test_winning(name, scores, winner):
    assert OwnBids(preset(name)).winner(scores) == winner


@pytest.mark.parametrize("target", [31, 61])
def test_target(target):
    winner = OwnBids(preset("400", target=target)).winner
    assert (winner((1, 1, target - 1, 1)), winner((1, 1, target, 1))) == (None, 0)


@pytest.mark.parametrize(
    ("name", "tricks", "scores", "remarks"),
    [
        ("syrian41", (5, 3, 3, 2), (0, 0, 0, 0), []),
        ("400", (5, 3, 3, 2), (0, 0, 0, 0), ["big_bids"]),
        ("400", (5, 3, 3, 2), (30, 0, 0, 0), []),
        ("syrian41-transfer", (4, 4, 3, 2), (0, 0, 0, 0), ["transfer"]),
        ("syrian41", (5, 3, 3, 2), (40, 0, -3, 0), ["needs_partner_positive"]),
        ("syrian41-transfer", (5, 3, 3, 2), (40, -9, 0, 0), ["needs_opponents_positive"]),
    ],
)
def test_a_score_line_explains_what_the_bids_do_not(name, tricks, scores, remarks):
    bidding = Bidding.read(3, enumerate("5332"), scores)
    assert OwnBids(preset(name)).remarks(bidding, tricks) == remarks


def test_under_partner_not_negative_a_partner_on_0_will_do():
    winner = OwnBids(preset("syrian41", win_needs="partner_not_negative", target=51)).winner
    assert [winner((own, 0, partner, 0)) for own, partner in [(51, 0), (51, -1), (50, 0)]] == [
        0,
        None,
        None,
    ]
