from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from tarneeb import Deal, Hand, bot, preset
from tarneeb.bots.learned.appraisal import Estimate, Worth
from tarneeb.coach import judging
from tarneeb.coach.chances import chance_to_win
from tarneeb.coach.decisions import decisions
from tarneeb.coach.grades import grade_of
from tarneeb.coach.judging import advise, judge
from tarneeb.rules.cards import PASS
from tarneeb.rules.errors import IllegalActionError
from tests.bots.learned_support import self_play
from tests.bots.views import view_of
from tests.cards import after, any_rules, examples, random_states, rearranged, seeds

SPADES = "7 pass pass pass S"


@pytest.mark.parametrize("name", ["classic", "syrian41", "400", "egyptian"])
def test_rearranging_the_unseen_cards_leaves_a_judgement_unchanged(name):
    rng = Random(3)
    states = list(self_play(bot("hard"), Hand.start(preset(name), Deal.shuffled(rng))))
    choices = [hand for hand in states if len(hand.legal) > 1]
    assert len(choices) > 25
    for hand in choices[1:26:8]:
        seat, action = hand.to_act, rng.choice(hand.legal)
        other = rearranged(hand, seat, rng)
        assert other.held != hand.held
        # By way of the record's own decisions, as a review goes.
        *_, one = decisions(hand.act(action))
        *_, two = decisions(other.act(action))
        assert judge(one.view, one.action) == judge(two.view, two.action)


@examples(6)
@given(any_rules, seeds)
def test_a_hint_and_a_judgement_agree_under_any_rules_at_any_score(rules, seed):
    rng = Random(seed)
    turns = random_states(rules, rng)[:-1]
    for hand in rng.choice(turns[:4]), rng.choice(turns):
        view, action = hand.view(hand.to_act), rng.choice(hand.legal)
        advice, judged = advise(view), judge(view, action)
        assert advice.action == judged.best == judged.options[0].action
        assert action in {option.action for option in judged.options} <= set(view.legal)
        assert all(0 <= option.win_chance <= 1 for option in judged.options)
        assert min(judged.loss, judged.win_loss) >= 0
        assert judged.grade == "good" or (judged.reason and judged.win_loss)
        assert (advice.bidding is not None) == (view.phase == "bid")
        if advice.bidding:
            check_levels(view, advice.bidding)


def check_levels(view, bidding):
    by_trump = bidding.by_trump or {"": bidding.levels}
    rated = {f"{level.bid}{trump}" for trump, levels in by_trump.items() for level in levels}
    assert rated == {call for call in view.legal if call[0].isdigit()}
    for chances in ([level.chance for level in levels] for levels in by_trump.values()):
        assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize(
    ("name", "actions", "house_rules"),
    [
        ("egyptian", "13NT", {}),
        ("egyptian", "13NT double", {"redouble": True}),
        ("egyptian", "pass pass pass", {"all_pass": "dealer_bids"}),
        ("classic", "12", {}),
        ("classic", "pass pass pass", {"all_pass": "dealer_bids", "no_trump": True}),
    ],
)
def test_every_kind_of_call_is_judged_at_the_ends_of_an_auction(name, actions, house_rules):
    view = view_of("8752.964.J83.742", actions, name, weak_hand=True, **house_rules)
    check_levels(view, advise(view).bidding)
    for call in {*view.legal[:2], *view.legal[-3:]}:
        judged = judge(view, call)
        assert judged.grade == "good" or judged.reason


@pytest.mark.parametrize(
    ("hand", "actions", "action", "best", "code"),
    [
        ("84.K73.J852.Q964", f"{SPADES} HA", "HK", "H3", "wastes_honour"),
        ("A4..KJ8532.Q9643", f"{SPADES} H2 HA H5", "SA", "D2 D5 C3 C6", "trumps_partner"),
        ("A4.K83.AKQJ75.72", "7 pass pass pass", "C", "D", "longest_suit"),
        ("8752.964.J83.742", "", "11", "pass", "too_weak"),
        ("AKQJ.A763.A4.852", "10S", "pass", "double", "doubles_to_defeat"),
        ("8752.964.J83.742", "7H", "double", "pass", "rash_double"),
    ],
)
def test_a_plain_error_is_graded_and_explained(hand, actions, action, best, code):
    rules = "egyptian" if "double" in (action, best) else "classic"
    judged = judge(view_of(hand, actions, rules), action)
    assert judged.grade in ("mistake", "blunder")
    assert judged.loss > 1
    assert judged.best in best.split()
    assert judged.reason.code == code


def test_the_hint_and_a_card_that_touches_it_cost_nothing():
    view = view_of("AKQJ7.K4.KQ3.762", SPADES)
    assert advise(view).action == "SA"
    for card in "SA", "SJ":
        judged = judge(view, card)
        assert (judged.grade, judged.loss, judged.win_loss) == ("good", 0, 0)
        assert judged.reason.code == "draws_trumps"


@pytest.mark.parametrize(("error", "grade", "loss"), [(0.011, "good", 0), (0.009, "mistake", 2)])
def test_a_difference_within_sampling_noise_is_no_mistake(monkeypatch, error, grade, loss):
    measured = Worth(Estimate(2, 100 * error), Estimate(0.02, error))
    monkeypatch.setattr(judging, "shortfall", lambda *_: measured)
    judged = judge(view_of("84.K73.J852.Q964", f"{SPADES} HA"), "HK")
    assert (judged.grade, judged.loss) == (grade, loss)


def test_the_best_action_follows_the_chance_of_winning_and_not_the_points():
    hand = "KQ754.43.Q83.762"
    assert advise(view_of(hand, "pass pass 7")).action == PASS
    judged = judge(view_of(hand, "pass pass 7", scores=(34, 34)), PASS)
    best, passing = (next(o for o in judged.options if o.action == a) for a in (judged.best, PASS))
    assert judged.grade != "good"
    assert best.win_chance > passing.win_chance
    assert best.points < passing.points
    assert judged.reason.code == "blocks_game"


@pytest.mark.parametrize(
    ("win_loss", "chance", "grade"),
    [
        (0.0049, 0.5, "good"),
        (0.005, 0.5, "inaccuracy"),
        (0.015, 0.5, "mistake"),
        (0.05, 0.5, "blunder"),
        (0.006, 0.03, "mistake"),
        (0.006, 0.97, "mistake"),
        (0.001, 1.0, "good"),
        (0.0, 0.0, "good"),
    ],
)
def test_grades(win_loss, chance, grade):
    assert grade_of(win_loss, chance) == grade


def test_a_bid_comes_with_its_count_and_the_chance_of_each_level():
    strong, weak = (
        advise(view_of(h, "")).bidding for h in ("A4.K83.AKQJ752.7", "8752.964.J83.742")
    )
    assert (strong.trump, strong.trump_length, strong.top_cards) == ("D", 3.6, 4.3)
    assert strong.ruffs > weak.ruffs == 0
    assert strong.levels[1].chance > 0.9 > 0.3 > weak.levels[1].chance


def test_an_own_bid_counts_the_bidders_tricks_alone():
    view = view_of("432.AKQJ.432.432", "", "400")
    chances = {level.bid: level.chance for level in advise(view).bidding.levels}
    assert chances[4] == 1
    likely = advise(view_of("A32.AQJT98.A2.A2", "", "400")).bidding.levels[0]
    assert (likely.bid, likely.chance) == (2, 0.99)
    assert chances[5] < 0.1


def test_an_action_that_is_not_legal_is_refused():
    with pytest.raises(IllegalActionError):
        judge(view_of("84.K73.J852.Q964", f"{SPADES} HA"), "S4")


def test_the_chance_to_win_follows_the_score_and_is_certain_only_at_the_end():
    classic, syrian = preset("classic"), preset("syrian41")
    chances = [chance_to_win(classic, (ours, 10)) for ours in (-200, 0, 10, 25, 40, 41)]
    assert chances == sorted(set(chances))
    assert (chances[0] > 0, chances[2], chances[-2] < 1, chances[-1]) == (True, 0.5, True, 1)
    assert chance_to_win(replace(classic, lose_at_minus_target=True), (-41, 10)) == 0
    assert chance_to_win(syrian, (41, 9, 0, 9)) < chance_to_win(syrian, (41, 9, 1, 9)) == 1


def test_decisions_are_the_turns_that_offered_a_choice():
    hand = after(f"{SPADES} HQ HA H8 H4 HK H9 H6 H2 H5 HJ H7 HT")
    assert [d.at for d in decisions(hand)] == list(range(14))
    assert [(d.at, d.action) for d in decisions(hand, 0, without=[4])] == [
        (0, "7"),
        (5, "HQ"),
        (12, "H2"),
    ]


def test_a_team_held_back_at_the_target_has_not_won():
    rules = preset("syrian41-transfer")
    assert chance_to_win(rules, (45, 0, 9, -9)) > 0.9 > 0.5 > chance_to_win(rules, (45, 39, 9, -60))
    hand = Hand.start(rules, Deal.shuffled(Random(1), dealer=3), (45, 39, 9, -60))
    assert 0.01 < advise(hand.view(0)).options[0].win_chance < 0.5
