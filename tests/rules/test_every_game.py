"""What every game in the registry must do, under every preset and any house rules."""

import json
import subprocess
import sys
from functools import cache
from random import Random

import pytest
from hypothesis import given

from tarneeb import Hand, IllegalActionError, Record, bot, preset
from tarneeb.bots.levels import LEVELS
from tarneeb.records.views import read_view, write_view
from tarneeb.rules.calls import CALLS
from tarneeb.rules.cards import DECK, SEATS, TRUMPS
from tarneeb.rules.games import PRESETS, VARIANTS, variant_of
from tarneeb.rules.hand import bidding_of
from tarneeb.rules.house import presets_of
from tarneeb.rules.notation import read_action
from tarneeb.tables.score_lines import line_of
from tests.cards import after, any_rules, examples, random_game, random_states, rearranged, seeds
from tests.tables.bench import Bench

ACTIONS = (*CALLS, *TRUMPS, *DECK)
_bot = cache(bot)


@examples(150)
@given(any_rules, seeds)
def test_no_card_or_trick_is_lost(rules, seed):
    states = random_states(rules, Random(seed))
    for hand in states:
        played = [card for _, card in hand.plays]
        assert sorted([*played, *sum(hand.held, ())]) == sorted(DECK)
        assert sum(hand.tricks) == len(played) // 4
        assert (hand.to_act is None) == (not hand.legal) == (hand.phase == "over")
    assert len(states[-1].plays) in (0, 52)
    assert not any(point for hand in states[:-1] for point in hand.points)


@examples(100)
@given(any_rules, seeds)
def test_exactly_the_listed_actions_are_accepted(rules, seed):
    rng = Random(seed)
    for hand in rng.sample(random_states(rules, rng), 2):
        for action in ACTIONS:
            if (meant := read_action(action, hand.phase)) in hand.legal:
                assert meant == action or action not in hand.legal
                assert hand.act(action).actions == (*hand.actions, meant)
            else:
                with pytest.raises(IllegalActionError):
                    hand.act(action)


@examples(60)
@given(any_rules, seeds)
def test_a_games_score_is_the_sum_of_its_hands_and_each_replays(rules, seed):
    game = random_game(rules, seed)
    assert game.scores == tuple(map(sum, zip(*(hand.points for hand in game.hands), strict=True)))
    for hand in game.hands:
        again = Hand.start(rules, hand.deal, hand.scores)
        for action in hand.actions:
            again = again.act(action)
        assert again == hand


@examples(150)
@given(any_rules, seeds)
def test_a_view_is_unchanged_when_the_cards_that_it_cannot_see_are_rearranged(rules, seed):
    rng = Random(seed)
    hand = rng.choice(random_states(rules, rng))
    for seat in (*SEATS, None):
        other = rearranged(hand, seat, rng)
        assert other.view(seat) == hand.view(seat)
        assert other.held != hand.held or len(hand.plays) > 12


@examples(100)
@given(any_rules, seeds)
def test_what_a_view_works_out_is_true(rules, seed):
    rng = Random(seed)
    hand = rng.choice(random_states(rules, rng))
    view = hand.view(0)
    assert view.tricks == hand.tricks
    assert sorted(view.unseen) == sorted(sum(hand.held[1:], ()))
    assert not any(card[0] in view.voids[seat] for seat in SEATS for card in hand.held[seat])


@examples(100)
@given(any_rules, seeds)
def test_every_view_and_record_is_read_back_as_it_was_written(rules, seed):
    rng = Random(seed)
    states = random_states(rules, rng)
    for hand in states[:12] + rng.sample(states, 3):
        for seat in (hand.to_act, rng.choice((*SEATS, None))):
            assert read_view(json.loads(json.dumps(write_view(hand.view(seat))))) == hand.view(seat)
    record = Record(random_game(rules, seed, hands=2))
    assert Record.loads(record.dumps()) == record
    assert eval(repr(rules), {"preset": preset}) == preset(**rules.to_json()) == rules


@examples(150)
@given(any_rules, seeds)
def test_the_bid_pad_has_every_legal_call_and_nobody_who_is_out_is_asked(rules, seed):
    variant, out = variant_of(rules), set()
    offered = {call.text for call in (*variant.ladder, *variant.other_calls)}
    for hand in random_states(rules, Random(seed)):
        if hand.phase == "bid":
            out |= {seat for seat in SEATS if variant.is_out(bidding_of(hand), seat)}
            assert hand.to_act not in out
            assert set(hand.legal) <= offered


@examples(200)
@given(any_rules, seeds)
def test_a_score_line_agrees_with_the_needs_and_the_points(rules, seed):
    hand, variant = random_states(rules, Random(seed))[-1], variant_of(rules)
    line, needs = line_of(hand, 1), variant.needs(bidding_of(hand))
    assert bool(line.thrown_in) == hand.thrown_in == all(made is None for made in line.made)
    for at, side in enumerate(variant.sides):
        for made in (line.made[seat] for seat in side if line.made[seat] is not None):
            assert made == (sum(hand.tricks[seat] for seat in side) >= needs[at])
            if "transfer" not in variant.remarks(bidding_of(hand), hand.tricks):
                assert made == (hand.points[at] > 0)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_preset_belongs_to_one_game_and_each_seat_to_one_side(variant):
    assert sorted(sum(variant.games.values(), ())) == sorted(presets_of(variant.rules_type))
    assert sorted(sum(variant.sides, ())) == list(SEATS)


@pytest.mark.parametrize("name", PRESETS)
def test_a_table_of_bots_plays_it_to_the_end(name):
    bench = Bench.of_four(rules={"preset": name, "target": 31})
    bench.play_the_game()
    assert bench.state("lina").result.winner == bench.table.game.winner is not None


@pytest.mark.parametrize("level", LEVELS)
@examples(12)
@given(any_rules, seeds)
def test_every_level_answers_with_a_legal_action(level, rules, seed):
    player = _bot(level)
    for hand in random_states(rules, Random(seed))[:-1]:
        assert player.choose(hand.view(hand.to_act), ms=4) in hand.legal


def test_a_spectator_sees_no_hand_and_only_the_seat_to_act_has_actions():
    hand = after("7 pass pass pass S")
    assert hand.view(None).hand == ()
    assert [bool(hand.view(seat).legal) for seat in (*SEATS, None)] == [True] + [False] * 4


def test_importing_the_library_loads_nothing_heavy():
    heavy = "{'numpy', 'numba', 'fastapi', 'typer'}"
    script = f"import sys, tarneeb; tarneeb.bot('normal'); print(*{heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
