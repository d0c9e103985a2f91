"""One game's training: its three nets, the schedule, and checkpoints."""

from pathlib import Path

import numpy as np

from tarneeb.bots.kernel.deal import blank_deal, shuffle
from tarneeb.bots.kernel.rng import new_rng
from tarneeb.bots.learned.belief import BELIEF_VALUES
from tarneeb.bots.learned.call_features import CALL_VALUES
from tarneeb.bots.learned.card_features import CARD_VALUES
from tarneeb.bots.learned.memory import forget
from tarneeb.bots.learned.net import Model, rows_for
from tarneeb.bots.learned.stakes import REDEAL_KINDS, SCORINGS
from training.games import new_game
from training.gradient import Optimiser
from training.learn_calls import call_and_belief_gradients
from training.learn_cards import card_gradient, gather_samples, new_samples

TURNS_A_ROUND, DEALS_A_ROUND = 2048, 128
_CARD_STEPS, _CARD_BATCH, _SAMPLES_KEPT = 6, 1536, 1_000_000


class Trainer:
    """Trains one game's model by self-play."""

    def __init__(self, own_bids: bool, seed: int) -> None:
        rng = np.random.default_rng([seed, own_bids])
        self.cards, self.calls, self.belief = (
            Optimiser(rows_for(values), rng) for values in (CARD_VALUES, CALL_VALUES, BELIEF_VALUES)
        )
        odds = np.tile([3.0, 8.0, 2.0, 0.5], (SCORINGS, 1))
        self.model = Model(
            self.cards.average,
            self.calls.average,
            self.belief.average,
            odds,
            np.zeros(REDEAL_KINDS),
        )
        self.rounds = np.zeros(1, np.int64)
        self.tally = np.zeros(6)
        self._rng = new_rng(int(rng.integers(2**63)))
        self._samples = new_samples(_SAMPLES_KEPT)
        self._deal = blank_deal()
        self._deal["own_bids"] = own_bids
        new_game(self._deal, self._rng)
        shuffle(self._deal, 0, self._rng)
        forget(self._deal)
        self._saved = {
            "cards": self.cards.state,
            "calls": self.calls.state,
            "belief": self.belief.state,
            "odds": odds,
            "redeal_costs": self.model.redeal_costs,
            "rounds": self.rounds,
            "rng": self._rng,
        }

    def train_round(self, total_rounds: int) -> None:
        """One round of self-play and learning."""
        done = int(self.rounds[0])
        left = 1 - done / total_rounds
        rate = 2e-3 * min((done + 1) / 20, 0.03 + left)
        # Tricks for their own sake, and poor cards, are what the first third teaches.
        early = max(3 * left - 2, 0.0)
        trick_bonus = (0.15 + 2.4 * early) * (0.3 if self._deal["own_bids"] else 1.0)
        model, deal, rng, cards = self.model, self._deal, self._rng, self.cards

        # After a start or a resume, fill enough of the ring that no sample is overfitted.
        turns = TURNS_A_ROUND * (1 if self._samples.written[0] else 1 + min(done, 100))
        gather_samples(model, deal, rng, self._samples, turns, trick_bonus)
        for step in range(_CARD_STEPS):
            card_gradient(cards.net, cards.gradient, self._samples, rng, _CARD_BATCH, 0.3 + early)
            cards.step(rate / 2, _CARD_STEPS * done + step + 1)

        caller, believer = (
            (self.calls.net, self.calls.gradient),
            (self.belief.net, self.belief.gradient),
        )
        call_and_belief_gradients(
            model, caller, believer, deal, rng, DEALS_A_ROUND, rate, self.tally
        )
        self.calls.step(rate, done + 1)
        self.belief.step(rate, done + 1)
        self.rounds += 1

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial.npz")
        np.savez(partial, allow_pickle=False, **self._saved)
        partial.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as saved:
            for name, array in self._saved.items():
                array[...] = saved[name]
