"""The nets' features stay inside their weights, and training learns, saves and resumes."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings

from tarneeb.bots.kernel.notation import CODES
from tarneeb.bots.learned.belief import (
    placed_features,
    shared_belief_features,
    unseen_card_features,
)
from tarneeb.bots.learned.call_features import call_features, shared_call_features
from tarneeb.bots.learned.cards import rate_cards
from tarneeb.bots.learned.net import (
    BIAS_ROW,
    FEATURES_SIZE,
    OUTPUT_ROW,
    option_start,
)
from tarneeb.bots.learned.position import position
from tarneeb.bots.learned.suit_call_features import shared_suit_call_features, suit_call_features
from tarneeb.bots.learned.weights import FAMILIES, load_models
from tests.bots.learned_support import starts, views_of
from training.__main__ import train
from training.learn_calls import CALL_LOSS, CALLS
from training.trainer import Trainer


def rows_at(features, start):
    return list(features[start : start + np.argmin(features[start:])])


@settings(max_examples=15, deadline=None, derandomize=True)
@given(starts())
def test_the_card_net_computes_what_numpy_does(start):
    features, cards, values = (
        np.zeros(FEATURES_SIZE, np.int16),
        np.zeros(13, int),
        np.zeros(13, "f4"),
    )
    for view in views_of(*start):
        model, deal = position(view)
        net = model.cards
        size = rate_cards(net, deal, features, cards, values) if view.phase == "play" else 0
        for option in range(size if size > 1 else 0):
            rows = rows_at(features, 0) + rows_at(features, option_start(option))
            first = sum(net[row : row + 2].ravel() for row in rows).clip(0)
            second = (first @ net[:BIAS_ROW] + net[BIAS_ROW]).clip(0)
            assert values[option] == pytest.approx(second @ net[OUTPUT_ROW], abs=1e-3)


def are_apart(shared, own, net):
    return set(shared).isdisjoint(own) and max(shared + own) < len(net) - 1


def call_rows(features, deal, view):
    """The call net's rows for the turn, and then for each legal call."""
    if deal["suit_bids"]:
        shared_suit_call_features(features, deal)
    else:
        shared_call_features(features, deal, deal["trump"])
    yield rows_at(features, 0)
    for call in (CODES[call] for call in view.legal if call != "redeal"):
        if deal["suit_bids"]:
            suit_call_features(features, deal, call)
        else:
            call_features(features, 0, deal, call)
        yield rows_at(features, option_start(0))


@settings(max_examples=60, deadline=None, derandomize=True)
@given(starts())
def test_call_and_belief_features_have_rows_of_their_own(start):
    features, first, card = np.zeros(FEATURES_SIZE, np.int16), option_start(0), CODES["SA"]
    for view in views_of(*start):
        model, deal = position(view)
        if view.phase == "bid":
            shared, *calls = call_rows(features, deal, view)
            assert all(are_apart(shared, own, model.calls) for own in calls)

        shared_belief_features(features, deal)
        end, _ = unseen_card_features(features, first, deal, card)
        placed_features(features, end, deal, card, np.zeros(3, int))
        assert are_apart(rows_at(features, 0), rows_at(features, first), model.belief)


@pytest.mark.parametrize("family", FAMILIES)
def test_training_learns_resumes_and_writes_weights_that_load(family, tmp_path, capsys):
    def call_losses(trainer):
        with ThreadPoolExecutor(2) as pool:
            trainer.train_round(1000, pool)
        return np.array([game.tally[CALL_LOSS] / game.tally[CALLS] for game in trainer.games])

    untrained = Trainer(family, seed=1)
    before = call_losses(untrained)
    train(family, 20, 1, tmp_path, tmp_path)
    assert "round 20 of 20" in capsys.readouterr().out

    resumed = Trainer(family, seed=1)
    resumed.resume(tmp_path / f"seed1-{family}.npz")
    assert resumed.rounds[0] == 20
    for game, saved in load_models(family, tmp_path).items():
        for net in "cards", "calls":
            weights = getattr(saved, net)
            assert np.allclose(weights, getattr(resumed.models[game], net), atol=0.005)
            assert not np.allclose(weights, getattr(untrained.models[game], net), atol=0.005)
    assert all(call_losses(resumed) < before - 0.1)


def test_the_threads_do_not_change_what_is_learned():
    def after_two_rounds(threads):
        trainer = Trainer("auction", seed=1)
        with ThreadPoolExecutor(threads) as pool:
            for _ in range(2):
                trainer.train_round(1000, pool)
        return [net.tobytes() for model in trainer.models.values() for net in model]

    assert after_two_rounds(1) == after_two_rounds(3)
