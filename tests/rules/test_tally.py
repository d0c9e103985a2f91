"""Games scored from bids and tricks alone, as on a score pad."""

from itertools import product
from random import Random

import pytest

from tarneeb import Game, preset
from tarneeb.rules.cards import SEATS
from tarneeb.rules.entries import BidsEntry, ContractEntry, Fault, ThrownInEntry
from tarneeb.rules.games import VARIANTS
from tarneeb.rules.hand import bidding_of
from tarneeb.rules.house import choices, presets_of
from tarneeb.rules.tally import tally
from tarneeb.rules.view import declared_in
from tests.cards import any_action, random_game

ONE_OF_EACH = [next(iter(presets_of(variant.rules_type))) for variant in VARIANTS]


def many_house_rules(name):
    offered = choices(type(preset(name)))
    combinations = list(product(*offered.values()))
    some = Random(name).sample(combinations, min(len(combinations), 600))
    return [preset(name, **dict(zip(offered, values, strict=True))) for values in some]


def as_entry(hand):
    if hand.thrown_in:
        return ThrownInEntry(redeal="redeal" in hand.actions)
    if contract := declared_in(hand.view(None)):
        taken, stake = contract.taken(hand.tricks), bidding_of(hand).stake
        return ContractEntry(contract.bidder, contract.bid, taken, stake)
    return BidsEntry(tuple(int(dict(hand.calls)[seat]) for seat in SEATS), tuple(hand.tricks))


def assert_agrees(game):
    result = tally(game.rules, game.hands[0].deal.dealer, map(as_entry, game.hands))
    played = [(hand.deal.dealer, hand.points, hand.totals, None) for hand in game.hands]
    assert result.hands == played, game.rules
    assert result[1:4] == (game.scores, game.winner, game.next_dealer), game.rules


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_an_entered_game_scores_as_it_was_played_under_any_house_rules(name):
    for seed, rules in enumerate(many_house_rules(name)):
        assert_agrees(random_game(rules, seed, hands=2))


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_an_entered_game_ends_when_and_as_the_played_one_did(name):
    rng, winners = Random(name), []
    for rules in rng.sample(many_house_rules(name), 24):
        game = Game.start(rules)
        while game.winner is None and len(game.hands) < 40:
            game = game.deal(rng)
            while game.legal:
                # Wild bids would sink all four players for good.
                modest = name == "syrian41" and game.hand.phase == "bid"
                game = game.act(rng.choice(game.legal[:2]) if modest else any_action(game, rng))
        assert_agrees(game)
        winners.append(game.winner)
    assert {0, 1} <= set(winners)


FINE = (4, 3, 3, 3)


@pytest.mark.parametrize(
    ("name", "hand", "fault"),
    [
        ("classic", ContractEntry(1, 6, 9), Fault("low_bid", 1, 6, 7)),
        ("classic", ContractEntry(2, 14, None), Fault("high_bid", 2, 14, 13)),
        ("classic", ContractEntry(0, 7, 14), Fault("many_tricks", None, 14, 13)),
        ("classic", BidsEntry(FINE, FINE), Fault("other_game")),
        ("classic", ContractEntry(0, 7, 7, stake=2), Fault("no_double")),
        ("classic", ThrownInEntry(redeal=True), Fault("no_redeal")),
        ("egyptian", ContractEntry(0, 7, 7, stake=4), Fault("no_redouble")),
        ("syrian41", ContractEntry(0, 7, 7), Fault("other_game")),
        ("syrian41", BidsEntry((4, 4, 4, 1), FINE), Fault("low_bid", 3, 1, 2)),
        ("syrian41", BidsEntry((4, 4, 4, 1), FINE, waived=True), Fault("low_bid", 3, 1, 2)),
        ("syrian41", BidsEntry((2, 14, 2, 2), FINE), Fault("high_bid", 1, 14, 13)),
        ("syrian41", BidsEntry((2, 3, 2, 3), None), Fault("low_total", None, 10, 11)),
        ("400", BidsEntry(FINE, (3, 3, 3, 3)), Fault("tricks_total", None, 12, 13)),
        ("400", BidsEntry(FINE, (5, 3, 3, 3)), Fault("tricks_total", None, 14, 13)),
    ],
)
def test_an_impossible_hand_names_its_cause_and_scores_nothing(name, hand, fault):
    result = tally(preset(name), 0, [hand])
    assert (result.hands[0].fault, result.hands[0].points) == (fault, None)
    assert not any(result.totals)


def test_no_hand_is_thrown_in_where_the_dealer_must_bid():
    (hand,) = tally(preset(all_pass="dealer_bids"), 0, [ThrownInEntry()]).hands
    assert hand.fault == Fault("dealer_must_bid")


def test_risen_minimums_name_the_score_that_raised_them_and_can_be_waived():
    def second(*bids, waived=False):
        hands = [BidsEntry((7, 2, 2, 2), (7, 2, 2, 2)), BidsEntry((8, 2, 2, 2), (8, 2, 2, 1))]
        result = tally(preset("400"), 0, [*hands, BidsEntry(bids, (5, 3, 3, 2), waived)])
        assert result.hands[1].totals == (30, 4, 4, 0)
        return result

    assert second(2, 4, 4, 4).hands[2].fault == Fault("low_bid", 0, 2, 3, risen_at=30)
    assert second(2, 4, 4, 4).lowest_bids == (3, 2, 2, 2)
    assert second(3, 3, 3, 2).hands[2].fault == Fault("low_total", None, 11, 12, risen_at=30)
    # Only the minimums are waived: from 30, a bid of 5 is still worth 5 and not 10.
    assert second(5, 2, 2, 2, waived=True).hands[2].points == (5, 2, 2, 2)


def test_nobody_wins_while_an_earlier_hand_is_in_doubt():
    slams = [ContractEntry(0, 13, 13)] * 2
    result = tally(preset(), 0, [ContractEntry(1, 7, None), *slams])
    assert result.hands[0].fault == Fault("no_tricks")
    assert (result.totals, result.winner) == ((52, 0), None)


def test_hands_after_the_win_are_kept_and_not_counted():
    slams = [ContractEntry(0, 13, 13)] * 2
    result = tally(preset(), 0, [*slams, ContractEntry(1, 7, 9)])
    assert result.hands[2].fault == Fault("game_over")
    assert (result.totals, result.winner) == ((52, 0), 0)


def test_the_last_hand_may_wait_for_its_tricks():
    assert tally(preset(), 2, [ContractEntry(1, 7, None)]).hands == [(2, None, (0, 0), None)]
