import subprocess
import sys
from random import Random

import pytest
from hypothesis import given

from tarneeb import Hand, IllegalActionError
from tarneeb.rules.cards import DECK, SEATS, SUITS
from tests.cards import after, any_rules, examples, random_game, random_states, rearranged, seeds

ACTIONS = ("pass", *map(str, range(2, 14)), *SUITS, *DECK)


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
            if action in hand.legal:
                assert hand.act(action).actions == (*hand.actions, action)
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


def test_a_spectator_sees_no_hand_and_only_the_seat_to_act_has_actions():
    hand = after("7 pass pass pass S")
    assert hand.view(None).hand == ()
    assert [bool(hand.view(seat).legal) for seat in (*SEATS, None)] == [True] + [False] * 4


def test_importing_the_library_loads_nothing_heavy():
    heavy = "{'numpy', 'numba', 'fastapi', 'typer'}"
    script = f"import sys, tarneeb; tarneeb.bot('normal'); print(*{heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
