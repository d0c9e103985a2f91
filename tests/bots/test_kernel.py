"""The compiled kernel agrees with the rules library."""

import os
import subprocess
import sys
from collections import Counter
from itertools import product

from hypothesis import given, settings

from tarneeb import preset
from tarneeb.bots.kernel.bidding import legal_calls, make_call, name_trump, thrown_in
from tarneeb.bots.kernel.deal import DECK, NONE, begin, shuffle
from tarneeb.bots.kernel.notation import CODES, card_set, deal_under
from tarneeb.bots.kernel.rng import new_rng
from tarneeb.bots.kernel.scoring import contract_points, final_points, game_winner
from tarneeb.bots.kernel.tricks import legal_cards, play_card
from tarneeb.rules.games import variant_of
from tests.bots.learned_support import random_turns, starts

seeded = settings(max_examples=400, deadline=None, derandomize=True)
PHASES = ("bid", "trump", "play", "over")


def kernel_deal(hand):
    deal = deal_under(hand.rules, hand.scores)
    deal["hands"] = [card_set(cards) for cards in hand.held]
    begin(deal, hand.deal.dealer, CODES.get(hand.deal.turned, NONE))
    return deal


def padded(scores):
    return tuple(map(float, (*scores, 0, 0)[:4]))


@seeded
@given(starts())
def test_turns_legal_actions_tricks_and_points_agree(start):
    deal, before = kernel_deal(start[0]), None
    for hand in random_turns(*start):
        if before:
            act = {"bid": make_call, "trump": name_trump, "play": play_card}[before.phase]
            act(deal, CODES[hand.actions[-1]])
        assert PHASES[deal["phase"]] == hand.phase
        assert tuple(deal["taken"]) == hand.tricks
        assert deal["trump"] == CODES.get(hand.trump, NONE)
        if hand.phase in ("bid", "play"):
            legal = legal_calls if hand.phase == "bid" else legal_cards
            assert legal(deal) == card_set(hand.legal)
        if hand.legal:
            assert deal["to_act"] == hand.to_act
        for seat, voids in enumerate(hand.view(None).voids):
            assert not deal["barred"][seat] & deal["hands"][seat]
            assert {suit for suit in "SHDC" if barred_from(deal, seat, suit)} == voids
        before = hand
    assert thrown_in(deal) == hand.thrown_in
    assert final_points(deal) == padded(hand.points)


def barred_from(deal, seat, suit):
    return deal["barred"][seat] >> 16 * CODES[suit] & 0x1FFF == 0x1FFF


@seeded
@given(starts())
def test_the_winner_agrees(start):
    hand, rng = start
    target = hand.rules.target
    for _ in range(20):
        scores = [rng.choice([-target, -1, 0, 1, target - 1, target, 70]) for _ in hand.scores]
        if len(scores) == 2 and scores[0] == scores[1]:
            continue  # Only one Tarneeb team gains in a hand, so they never cross together.
        winner = variant_of(hand.rules).winner(tuple(scores))
        assert game_winner(kernel_deal(hand), padded(scores)) == (
            NONE if winner is None else winner
        )


@settings(seeded, max_examples=100)
@given(starts().filter(lambda start: len(start[0].scores) == 2))
def test_every_contract_and_result_scores_the_same(start):
    rules = start[0].rules
    deal = deal_under(rules, (0, 0))
    variant = variant_of(rules)
    for contract, tricks, stake in product(range(7, 14), range(14), variant.stakes):
        points = variant.contract_points(contract, tricks, stake)[::-1]
        assert contract_points(deal, 1, contract, tricks, stake) == padded(points)


def test_a_shuffle_deals_the_whole_deck_evenly():
    deal, rng, aces = deal_under(preset("syrian41"), (0,) * 4), new_rng(1), Counter()
    for _ in range(2000):
        shuffle(deal, 2, rng)
        hands = [int(hand) for hand in deal["hands"]]
        assert sum(hands) == DECK
        assert [hand.bit_count() for hand in hands] == [13] * 4
        assert hands[2] >> int(deal["turned"]) & 1
        aces.update(seat for seat in range(4) if hands[seat] >> CODES["SA"] & 1)
    assert all(430 < aces[seat] < 570 for seat in range(4))


def run_caller(folder, constant, cache):
    """Compile a function whose callee lives in another module, and report on the cache."""
    package, head = folder / "training", "from tarneeb.bots.kernel.jit import compiled\n"
    package.mkdir(exist_ok=True)
    (package / "__init__.py").touch()
    (package / "inner.py").write_text(f"{head}@compiled\ndef inner(): return {constant}\n")
    if not (package / "outer.py").exists():
        body = "from training.inner import inner\n@compiled\ndef outer(): return inner()\n"
        (package / "outer.py").write_text(head + body)
    code = "from training.outer import outer; print(outer(), len(outer.stats.cache_hits))"
    env = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    command = [sys.executable, "-B", "-c", code]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True).stdout


def test_the_cache_lies_outside_the_package_and_notices_a_changed_callee(tmp_path):
    cache = tmp_path / "cache"
    assert run_caller(tmp_path, 1, cache) == "1 0\n"
    assert run_caller(tmp_path, 1, cache) == "1 1\n"
    assert run_caller(tmp_path, 2, cache) == "2 0\n"
    assert not list((tmp_path / "training").rglob("*.nb?"))

    (cache / "training.inner-not-ours").mkdir()
    for folder in cache.iterdir():
        os.utime(folder, (0, 0))
    assert len(list(cache.glob("training.*"))) == 5
    assert run_caller(tmp_path, 2, cache) == "2 1\n"
    assert len(list(cache.glob("training.*"))) == 3


def test_the_kernel_runs_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert run_caller(tmp_path, 3, tmp_path / "file" / "cache") == "3 0\n"
