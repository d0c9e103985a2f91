"""Ranking every option of a position, and solving an ending."""

import json
from dataclasses import asdict
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tarneeb
from tarneeb.coach.exact import solve
from tarneeb.coach.imagining import likely_hands
from tarneeb.coach.judging import advise, rank_all
from tarneeb.rules.cards import DECK, TRUMPS, in_order
from tarneeb.rules.ending import Ending
from tests import commands
from tests.bots.views import view_of
from tests.cards import any_rules, examples, random_states, seeds

HAND, ACTIONS = "84.K73.J852.Q964", "7 pass pass pass S HA"
FINESSE = ["AQ...", "43...", "65...", "KJ..."]


def best_by_trying_everything(ending, team):
    if not ending.legal:
        return ending.taken(team)
    results = (best_by_trying_everything(ending.play(card), team) for card in ending.legal)
    return max(results) if ending.to_act % 2 == team else min(results)


@examples(80)
@given(seeds, st.sampled_from(TRUMPS), st.integers(0, 3))
def test_the_solver_agrees_with_trying_every_line(seed, trump, already):
    rng = Random(seed)
    cards = rng.sample([card for card in DECK if card[1] in "AKQJT"], 16)
    ending = Ending(tuple(in_order(cards[seat::4]) for seat in range(4)), trump, rng.randrange(4))
    for _ in range(2 + already):
        ending = ending.play(rng.choice(ending.legal))
    team = ending.to_act % 2
    assert solve(ending) == {
        card: best_by_trying_everything(ending.play(card), team) - ending.taken(team)
        for card in ending.legal
    }


def test_a_squeeze_is_found_in_an_ending_of_seven_cards():
    # Seat 3 guards both majors, and cannot keep both when seat 0 runs its clubs.
    hands = ["2.K..AKQJT", ".432.5432.", "AJ..T9876.", "KQ.A.AKQJ."]
    assert tarneeb.solve(hands, trump="NT", leader=0)["CA"] == 7
    assert tarneeb.solve(hands, trump="NT", leader=0)["S2"] == 1


@pytest.mark.parametrize(("actions", "rules"), [(ACTIONS, "classic"), ("7H", "egyptian")])
def test_every_option_is_ranked_with_a_reason_and_the_first_is_the_hint(actions, rules):
    view = view_of(HAND, actions, rules)
    best, *others = rank_all(view)
    assert (best.action, best.reason) == (advise(view).action, advise(view).reason)
    assert sorted(each.action for each in (best, *others)) == sorted(view.legal)
    assert [each.win_chance for each in others] == sorted(e.win_chance for e in others)[::-1]
    assert others[-1].grade != "good"


@pytest.mark.parametrize(
    ("actions", "rules", "best"),
    [("", "classic", "13"), ("13 S", "classic", "SA"), ("", "egyptian", "13NT")],
)
def test_thirteen_certain_tricks_are_worth_exactly_what_they_score(actions, rules, best):
    first, *others = rank_all(view_of("AKQJT9876.AK.A.A", actions, rules, scores=(30, 0)))
    assert (first.action, first.points, first.win_chance) == (best, 26, 0.999)
    assert all(each.reason.en != first.reason.en for each in others)


@examples(25)
@given(any_rules, seeds)
def test_an_imagined_deal_gives_the_same_view(rules, seed):
    rng = Random(seed)
    real = rng.choice(random_states(rules, rng)[:-1])
    view = real.view(real.to_act)
    deal = tarneeb.Deal.read(view.dealer, likely_hands(view, seed), view.turned)
    hand = tarneeb.Hand.start(rules, deal, view.scores)
    for action in real.actions:
        hand = hand.act(action)
    assert hand.view(view.seat) == view


def advise_command(*args):
    return commands.tarneeb("advise", "--hand", HAND, "--seat", 1, "--dealer", 3, *args)


def test_the_command_and_the_library_give_one_answer():
    given = ["--actions", ACTIONS, "--scores", "١٢، −7", "--house", "target=31"]
    told = json.loads(advise_command(*given, "--json").stdout)
    rules = tarneeb.preset(target=31)
    ranked = tarneeb.advise(HAND, seat=1, dealer=3, actions=ACTIONS, scores=(12, -7), rules=rules)
    assert told["actions"] == [asdict(each) for each in ranked]
    assert (told["best"], told["reason"]) == ("H3", ranked[0].reason)
    assert ranked[-1].reason == "Better: 3♥. A♥ already beats K♥, so keep it for later."
    assert "ورقة أص كبّة تغلب شايب كبّة" in advise_command(*given, "--language", "ar").stdout


def test_the_command_solves_four_open_hands():
    hands = [part for hand in FINESSE for part in ("--hand", hand)]
    given = ["advise", *hands, "--seat", 2, "--trump", "nt", "--actions", "S5 SJ"]
    told = json.loads(commands.tarneeb(*given, "--json").stdout)
    assert told["actions"] == [{"action": "SQ", "tricks": 2}, {"action": "SA", "tricks": 1}]
    assert commands.tarneeb(*given).stdout.split()[-5:] == ["Tricks", "Q♠", "2", "A♠", "1"]


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (["--actions", "7 pass"], "it is seat 2's turn"),
        (["--actions", f"{ACTIONS} S4"], "action 7, S4: seat 1 must play hearts"),
        (["--actions", "7", "--scores", "12"], "keeps 2 whole scores"),
        (["--actions", "7", "--scores", "a,b"], "write the scores like"),
        (["--actions", "2", "--rules", "syrian41"], "need the turned card"),
    ],
)
def test_the_command_names_what_is_wrong(args, complaint):
    assert complaint in commands.complaint(advise_command(*args))
