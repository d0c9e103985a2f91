from random import Random

import pytest
from hypothesis import given

from tarneeb import Deal, Game, Hand, IllegalActionError, bot, play_match, preset
from tarneeb.bots.rule.counting import count_tricks
from tarneeb.bots.rule.facts import Facts
from tarneeb.rules.notation import read_hand
from tests.bots.views import view_of
from tests.cards import after, any_rules, examples, random_states, seeds

MIXES = [
    ("easy",) * 4,
    ("normal",) * 4,
    ("easy", "normal") * 2,
    ("easy", "easy", "normal", "normal"),
]
normal = bot("normal").choose


@examples(60)
@given(any_rules, seeds)
def test_every_answer_is_legal_and_depends_only_on_the_seed_and_the_view(rules, seed):
    for level in ("easy", "normal"):
        veteran = bot(level, seed)
        for hand in random_states(rules, Random(seed))[:-1]:
            view = hand.view(hand.to_act)
            assert veteran.choose(view) == bot(level, seed).choose(view, 1) in view.legal


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_refuses_a_view_with_nothing_to_choose(level):
    with pytest.raises(IllegalActionError, match="not this seat's turn"):
        bot(level).choose(after().view(1))


@pytest.mark.parametrize("levels", MIXES)
@pytest.mark.parametrize(
    ("name", "scores", "most"),
    [
        ("classic", None, 0.08),
        ("classic-double", None, 0.08),
        ("syrian41", None, 0.25),
        ("400", (30, 0, 0, 0), 0.25),
        ("400", (0, -5, 40, -5), 0.25),
        ("400", (0, 50, 0, -20), 0.25),
    ],
)
def test_few_deals_are_thrown_in(levels, name, scores, most):
    bots, cards, thrown_in = [bot(level) for level in levels], Random(1), 0
    for _ in range(300):
        hand = Hand.start(preset(name), Deal.shuffled(cards), scores)
        while hand.phase == "bid":
            hand = hand.act(bots[hand.to_act].choose(hand.view(hand.to_act)))
        thrown_in += hand.thrown_in
    assert thrown_in / 300 <= most


@examples(12)
@given(any_rules, seeds)
def test_a_game_ends_under_any_house_rules(rules, seed):
    bots, cards, game = [bot(level) for level in MIXES[seed % 4]], Random(seed), Game.start(rules)
    while game.winner is None:
        assert len(game.hands) < 1000
        game = game.deal(cards)
        while game.legal:
            game = game.act(bots[game.to_act].choose(game.view(game.to_act)))


@pytest.mark.parametrize("name", ["classic", "syrian41"])
def test_normal_beats_easy(name):
    result = play_match("normal", "easy", name, pairs=150)
    assert result.points_per_hand > 2 * result.error


def test_tricks_are_counted_by_where_they_come_from():
    assert count_tricks(read_hand("8752.964.983.742"), "H") == (0, 0, 0)
    assert count_tricks(read_hand("A75.A64.A83.7642"), "H") == (0, 3, 0)
    assert count_tricks(read_hand("875.96432.983.74"), "H").trump_length == pytest.approx(1.8)
    assert count_tricks(read_hand("87532.964.98532."), "H") == (0, 0, 1)
    assert count_tricks(read_hand("87532..9853.7642"), "H").ruffs == 0


def test_facts_remember_cards_voids_and_needs():
    view = view_of("AKQJ75.K4.K83.72", "7 2 2 2  SA S2 S3 D2  SK S4 S6 H2", "syrian41", "C9")
    facts = Facts(view)
    assert facts.out["S"] == ["ST", "S9", "S8"]
    assert [facts.is_master(card) for card in ("SJ", "S7", "HK")] == [True, False, False]
    assert [facts.may_hold(seat, "S") for seat in (1, 2, 3)] == [True, True, False]
    assert facts.chance_holds(3, "C9") == 1
    assert facts.needs == (5, 2, 2, 2)


def test_normal_outbids_partner_only_with_a_far_better_hand():
    assert normal(view_of("AKJ75.A4.K83.762", "7 pass")) == "pass"
    assert normal(view_of("AKQJT752.A4.AK3.", "7 pass")) == "8"


def test_normal_leaves_partner_a_bid_that_wins_the_game():
    assert normal(view_of("AKQJT752.A4.AK3.", "7 pass", scores=(35, 0))) == "pass"


def test_normal_blocks_opponents_who_are_about_to_win():
    hand = "KQJ75.A4.983.762"
    assert normal(view_of(hand, "pass pass 7")) == "pass"
    assert normal(view_of(hand, "pass pass 7", scores=(35, 0))) == "8"


def hands_worth_a_bid(calls, name="classic", scores=None):
    cards = Random(1)
    deals = (Deal.shuffled(cards, 3).written() for _ in range(200))
    hands = (after(calls, name, deal, scores, turned=None) for deal in deals)
    return {hand.deal for hand in hands if normal(hand.view(hand.to_act)) != "pass"}


def test_normal_does_not_stretch_when_a_safe_bid_would_win_the_game():
    careful = hands_worth_a_bid("pass pass 7", scores=(0, 35))
    assert set() < careful < hands_worth_a_bid("pass pass 7")


def test_normal_bids_more_carefully_for_a_doubled_penalty():
    assert set() < hands_worth_a_bid("", "classic-double") < hands_worth_a_bid("")


def test_normal_bids_no_more_of_its_own_tricks_than_win_the_game():
    hand = "A4.AKQJ75.K83.72"
    assert int(normal(view_of(hand, "", "syrian41", trump_from="hearts"))) >= 6
    assert normal(view_of(hand, "", "syrian41", scores=(38, 0, 9, 0), trump_from="hearts")) == "3"


def test_normal_returns_partners_suit():
    played = "pass 7 pass pass S  C3 C2 C9 CA  H4 H2 HA H5"
    assert normal(view_of("84.A73.9852.7642", played))[0] == "H"


def test_normal_overtakes_partner_only_when_partners_bid_is_home_and_its_own_is_not():
    hand, tricks = "984.953.A83.7642", "SA S2 S4 S3  SK S5 S8 S6  DK D2"
    assert normal(view_of(hand, f"4 3 2 3  {tricks}", "400")) == "D3"
    assert normal(view_of(hand, f"2 4 2 3  {tricks}", "400")) == "DA"


def test_normal_leaves_partner_a_trick_once_its_own_bid_is_home():
    hand = "AK4.953.A83.7642"
    tricks = "SA S2 S3 S5  SK S6 S7 S8  C2 CA C5 C3  CK C8 C9 C4  CQ CT H2 C6  D4"
    assert normal(view_of(hand, f"3 2 4 3  {tricks}", "400")) == "DA"
    assert normal(view_of(hand, f"2 2 4 3  {tricks}", "400")) == "D3"
