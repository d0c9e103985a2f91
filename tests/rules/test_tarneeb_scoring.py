import pytest

from tarneeb import preset
from tarneeb.rules.calls import Bidding
from tarneeb.rules.games.tarneeb import Tarneeb

DOUBLED, PENALTY = {"failed_bid_multiplier": 2}, {"defenders_gain": "penalty"}
SWEEP = {"defenders_kaboot": True}
RESULTS = {
    "a made bid scores the tricks taken": ({}, 8, 9, (9, 0)),
    "a bid made exactly": ({}, 7, 7, (7, 0)),
    "a failed bid loses the bid and gives the defenders their tricks": ({}, 8, 7, (-8, 6)),
    "kaboot on a lower bid": ({}, 12, 13, (16, 0)),
    "13 bid and made": ({}, 13, 13, (26, 0)),
    "13 bid and failed": ({}, 13, 10, (-16, 6)),
    "the defenders have no kaboot": ({}, 7, 0, (-7, 13)),
    "failed_bid_multiplier doubles the penalty": (DOUBLED, 8, 7, (-16, 6)),
    "failed_bid_multiplier leaves a made bid": (DOUBLED, 8, 8, (8, 0)),
    "failed_bid_multiplier leaves a failed 13": (DOUBLED, 13, 12, (-16, 2)),
    "defenders_gain penalty": (PENALTY, 9, 8, (-9, 9)),
    "defenders_gain a doubled penalty": (PENALTY | DOUBLED, 9, 8, (-18, 18)),
    "defenders_gain penalty on a failed 13": (PENALTY, 13, 12, (-16, 16)),
    "without kaboot all the tricks score 13": ({"kaboot": False}, 7, 13, (13, 0)),
    "without kaboot 13 made scores 13": ({"kaboot": False}, 13, 13, (13, 0)),
    "without kaboot 13 fails like any bid": ({"kaboot": False}, 13, 10, (-13, 3)),
    "without kaboot a failed 13 is multiplied": ({"kaboot": False} | DOUBLED, 13, 10, (-26, 3)),
    "defenders_kaboot": (SWEEP, 7, 0, (-7, 16)),
    "defenders_kaboot needs all 13": (SWEEP, 7, 1, (-7, 12)),
    "defenders_kaboot takes nothing from twice their tricks": (SWEEP, 13, 0, (-16, 26)),
    "defenders_kaboot needs kaboot": (SWEEP | {"kaboot": False}, 7, 0, (-7, 13)),
    "defenders_kaboot does not raise a penalty": (SWEEP | PENALTY, 7, 0, (-7, 7)),
    "double_defenders_on_13 off": ({"double_defenders_on_13": False}, 13, 10, (-16, 3)),
}


@pytest.mark.parametrize(("house_rules", "bid", "taken", "points"), RESULTS.values(), ids=RESULTS)
def test_result(house_rules, bid, taken, points):
    assert Tarneeb(preset(**house_rules)).contract_points(bid, taken) == points


def test_tricks_count_by_partnership():
    auction, tricks = Tarneeb(preset()), (1, 4, 3, 5)
    assert auction.points(Bidding.read(3, [(0, "7"), (1, "8")], (0, 0)), tricks) == (0, 9)
    assert auction.points(Bidding.read(3, [(2, "7")], (0, 0)), tricks) == (-7, 9)


@pytest.mark.parametrize("target", [31, 41, 51, 61])
def test_a_team_at_or_above_the_target_wins(target):
    winner = Tarneeb(preset(target=target)).winner
    assert winner((target - 1, 0)) is None
    assert winner((target, 30)) == 0
    assert winner((-9, target + 5)) == 1


def test_lose_at_minus_target():
    winner = Tarneeb(preset(lose_at_minus_target=True)).winner
    assert [winner(scores) for scores in [(-40, 0), (-41, -3), (5, -50)]] == [None, 1, 0]
    assert Tarneeb(preset()).winner((-99, 0)) is None


@pytest.mark.parametrize(
    ("house_rules", "bid", "taken", "remarks"),
    [
        ({}, 8, 7, []),
        ({}, 8, 13, ["kaboot"]),
        ({"kaboot": False}, 8, 13, []),
        ({}, 13, 10, ["dear_failure", "defenders_double"]),
        (PENALTY | DOUBLED, 9, 8, ["dear_failure", "defenders_penalty"]),
        (SWEEP, 7, 0, ["defenders_kaboot"]),
        ({"lose_at_minus_target": True}, 11, 7, ["sunk"]),
    ],
)
def test_a_score_line_explains_what_the_tricks_do_not(house_rules, bid, taken, remarks):
    bidding = Bidding.read(3, [(0, str(bid))], (-30, 0))
    assert Tarneeb(preset(**house_rules)).remarks(bidding, (taken, 13 - taken, 0, 0)) == remarks
