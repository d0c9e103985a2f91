"""The nets' features stay inside their weights, and training learns, saves and resumes."""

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
from tarneeb.bots.learned.weights import file_name, load_model
from tests.bots.learned_support import starts, views_of
from training.__main__ import train
from training.learn_calls import BELIEF_LOSS, CALL_LOSS, CALLS, CARDS_PLACED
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


@settings(max_examples=15, deadline=None, derandomize=True)
@given(starts())
def test_call_and_belief_features_have_rows_of_their_own(start):
    features, first, card = np.zeros(FEATURES_SIZE, np.int16), option_start(0), CODES["SA"]
    model, deal = position(views_of(*start)[0])
    shared_call_features(features, deal, deal["trump"])
    call_features(features, 0, deal, 13)
    shared, own = rows_at(features, 0), rows_at(features, first)
    assert max(shared) < min(own) <= max(own) < len(model.calls) - 1

    shared_belief_features(features, deal)
    end, _ = unseen_card_features(features, first, deal, card)
    placed_features(features, end, deal, card, np.zeros(3, int))
    rows = rows_at(features, 0) + rows_at(features, first)
    assert rows == sorted(set(rows))
    assert rows[-1] < len(model.belief) - 1


def test_training_learns_resumes_and_writes_weights_that_load(tmp_path, capsys):
    def losses(trainer):
        trainer.train_round(1000)
        return trainer.tally[[CALL_LOSS, BELIEF_LOSS]] / trainer.tally[[CALLS, CARDS_PLACED]]

    untrained = Trainer(True, seed=1)
    before = losses(untrained)
    train(True, 20, 1, tmp_path, tmp_path)
    assert "round 20 of 20" in capsys.readouterr().out

    resumed = Trainer(True, seed=1)
    resumed.resume(tmp_path / f"seed1-{file_name(True)}")
    assert resumed.rounds[0] == 20
    saved = load_model(True, tmp_path)
    assert np.allclose(saved.cards, resumed.model.cards, atol=0.005)
    assert not np.allclose(saved.cards, untrained.model.cards, atol=0.005)
    assert losses(resumed)[0] < before[0] - 0.1
