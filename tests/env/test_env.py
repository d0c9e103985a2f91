import runpy
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import turn_based_aec_to_parallel, wrappers

import tarneeb
from tarneeb.env import ACTIONS, ALL_ACTIONS, ALL_FIELDS, FIELDS, env, observe
from tarneeb.rules.game import team_lead
from tarneeb.rules.games import PRESETS
from tests.cards import after, random_states, rearranged

NORMAL = tarneeb.bot("normal")


def rewards_after(table, choose):
    rewards = {}
    for agent in table.agent_iter():
        _, rewards[agent], ended, cut_short, _ = table.last(observe=False)
        view = table.game.view(table.game.to_act)
        table.step(None if ended or cut_short else ALL_ACTIONS.index(choose(view)))
    return [rewards[agent] for agent in table.possible_agents]


# PettingZoo warns of any masked observation that is not of one of its own games.
@pytest.mark.filterwarnings("ignore:Observation (space for each|is not a NumPy)")
@pytest.mark.parametrize("episode", ["hand", "game"])
@pytest.mark.parametrize("preset", PRESETS)
def test_pettingzoos_own_checks(preset, episode):
    api_test(env(preset=preset, episode=episode), num_cycles=100)
    seed_test(lambda: env(preset=preset, episode=episode), num_cycles=100)


def test_pettingzoos_wrappers_and_its_turn_based_conversion():
    guarded = wrappers.OrderEnforcingWrapper(wrappers.TerminateIllegalWrapper(env(), -1))
    table = turn_based_aec_to_parallel(guarded)
    seen, _ = table.reset(seed=1)
    while table.agents:
        agent = guarded.agent_selection
        seen, rewards, *_ = table.step({agent: np.flatnonzero(seen[agent]["action_mask"])[-1]})
    assert rewards["seat_0"] == team_lead(guarded.game.hand.points) != 0


def test_rendering():
    render_test(lambda render_mode: env(render_mode=render_mode))


@pytest.mark.parametrize("preset", ["classic", "400", "egyptian"])
def test_a_hands_reward_is_the_teams_lead(preset):
    table = env(preset)
    table.reset(seed=4)
    rewards, points = rewards_after(table, NORMAL.choose), table.game.hand.points
    lead = points[0] - points[1] + sum(points[2:3]) - sum(points[3:])
    assert lead != 0 and rewards == [lead, -lead, lead, -lead]


def test_a_games_reward_is_the_win():
    table = env(tarneeb.preset("classic", target=31), episode="game")
    table.reset(seed=4, options={"scores": (-200, 30)})
    assert rewards_after(table, NORMAL.choose) == [-1, 1, -1, 1]


def test_a_game_that_nobody_bids_in_is_cut_short():
    table = env(episode="game")
    table.reset(seed=1)
    assert rewards_after(table, lambda view: "pass") == [0] * 4
    assert len(table.game.hands) == 300


def test_an_illegal_action_changes_nothing():
    table = env()
    with pytest.raises(tarneeb.IllegalActionError, match="call reset"):
        table.step(52)
    with pytest.raises(tarneeb.IllegalActionError, match="call reset"):
        table.last()
    table.reset(seed=1)
    with pytest.raises(tarneeb.UnreadableError, match="an agent is seat_0 to seat_3"):
        table.observe("player_0")
    before = table.game
    for action in (0, -1, 69, None, "pass", 52.5):
        with pytest.raises(tarneeb.IllegalActionError):
            table.step(action)
    assert table.game is before


def test_the_observation_is_laid_out_as_documented():
    hands = ["AK52.QT2.K43.987", ".AK543.QT2.65432", "QJT943.J9.AJ9.AK", "876.876.8765.QJT"]
    hand = tarneeb.Hand.start("classic", tarneeb.Deal.read(3, hands), (41, -100))
    for action in [7, 8, "pass", "pass", 9, "pass", "H", "SA", "H3", "S3", "S6", "DQ"]:
        hand = hand.act(action)
    seen = observe(hand.view(2))
    field = {name: seen["observation"][at] for name, at in FIELDS.items()}

    def marked(name, names):
        rows = field[name].reshape(-1, len(names))
        return [[names[at] for at in np.flatnonzero(row)] for row in rows]

    cards, calls, suits = ACTIONS[:52], ACTIONS[52:65], ACTIONS[65:]
    assert marked("hand", cards) == [list(hand.held[2])]
    assert marked("trick", cards) == [[], [], [], ["DQ"]]
    assert marked("played", cards) == [["S3"], ["S6"], ["SA"], ["H3", "DQ"]]
    assert marked("calls", calls) == [["pass"], ["pass"], ["7", "9"], ["pass", "8"]]
    assert (marked("voids", suits), marked("trump", suits)) == ([[], [], [], ["S"]], [["H"]])
    assert field["order"][cards.index("S3")] == pytest.approx(3 / 52)
    assert [field[name].argmax() for name in ("phase", "dealer", "to_act")] == [2, 1, 0]
    assert list(field["tricks"]) == pytest.approx([0, 0, 0, 1 / 13])
    assert list(field["scores"]) == [1, -2, 1, -2]
    assert [ACTIONS[at] for at in np.flatnonzero(seen["action_mask"])] == ["DA", "DJ", "D9"]


@pytest.mark.parametrize(
    ("rules", "shapes"),
    [
        *((name, (69, 664)) for name in PRESETS if name != "egyptian"),
        (tarneeb.preset(defenders_kaboot=True, target=51), (69, 664)),
        (tarneeb.preset(no_trump=True), (108, 1093)),
        (tarneeb.preset(weak_hand=True), (108, 1093)),
        ("egyptian", (108, 1093)),
    ],
)
def test_only_rules_with_more_actions_have_larger_shapes(rules, shapes):
    table = env(rules)
    table.reset(seed=1)
    assert (table.action_space("seat_0").n, len(table.last()[0]["observation"])) == shapes


def test_an_egyptian_auction_is_laid_out_as_documented():
    hand = after("7H double 7NT double redouble pass", "egyptian", redouble=True)
    seen, bids = observe(hand.view(2)), ALL_ACTIONS[-35:]
    field = {name: seen["observation"][at] for name, at in ALL_FIELDS.items()}

    def marked(name):
        return [[bids[at] for at in np.flatnonzero(row)] for row in field[name].reshape(4, -1)]

    assert marked("suit_bids") == [["7NT"], [], ["7H"], []]
    assert marked("doubles") == [[], ["7NT"], [], ["7H"]]
    assert marked("redoubles") == [[], [], ["7NT"], []]
    assert (list(field["stake"]), field["since_bid"][0]) == ([0, 0, 1], pytest.approx(3 / 9))
    assert {ALL_ACTIONS[at] for at in np.flatnonzero(seen["action_mask"])} == set(hand.legal)
    assert observe(hand.act("pass").view(2))["observation"][ALL_FIELDS["no_trump"]] == 1


@pytest.mark.parametrize("preset", ["classic", "syrian41", "egyptian"])
def test_hidden_cards_leave_the_observation_unchanged(preset):
    table, rng = env(preset), Random(2)

    def seen(hand):
        table.game = tarneeb.Game(hand.rules, hand.scores, (hand,))
        return table.observe("seat_1")["observation"].tolist()

    for hand in random_states(tarneeb.preset(preset), rng):
        assert seen(hand) == seen(rearranged(hand, 1, rng))


def test_the_example_agent_learns():
    example = runpy.run_path(Path(__file__).parents[2] / "examples/train_agent.py")
    before, after = (tarneeb.play_match(example["train"](n), "easy", pairs=30) for n in (0, 80))
    assert after.points_per_hand > before.points_per_hand + 2 * (before.error + after.error)


def test_the_example_that_has_only_rewards_learns_to_bid():
    example = runpy.run_path(Path(__file__).parents[2] / "examples/learn_from_rewards.py")
    before, after = (tarneeb.play_match(example["train"](n), "easy", pairs=60) for n in (0, 500))
    assert after.points_per_hand > before.points_per_hand + 2 * max(before.error, after.error)
