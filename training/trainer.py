"""Training one family of games: its nets, the schedule, and checkpoints.

A round is several jobs that run on threads. Each has its own generator, and reads only what stood
when the round began, so the result does not depend on how the threads are scheduled.
"""

from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from tarneeb.bots.kernel.deal import Deal, blank_deal, shuffle
from tarneeb.bots.kernel.rng import Rng, new_rng
from tarneeb.bots.learned.belief import AUCTION_BELIEF_VALUES, BELIEF_VALUES
from tarneeb.bots.learned.call_features import AUCTION_CALL_VALUES, CALL_VALUES
from tarneeb.bots.learned.card_features import AUCTION_CARD_VALUES, CARD_VALUES
from tarneeb.bots.learned.memory import forget
from tarneeb.bots.learned.net import Model, Net, blank_net, rows_for
from tarneeb.bots.learned.stakes import REDEAL_KINDS, SCORINGS
from tarneeb.bots.learned.suit_call_features import SUIT_CALL_VALUES
from tarneeb.bots.learned.weights import FAMILIES
from training.games import new_game
from training.gradient import Optimiser
from training.learn_calls import call_and_belief_gradients
from training.learn_cards import card_gradient, gather_samples, new_samples

_CARD_VALUES = {"auction": AUCTION_CARD_VALUES, "own_bids": CARD_VALUES}
_BELIEF_VALUES = {"auction": AUCTION_BELIEF_VALUES, "own_bids": BELIEF_VALUES}
_CALL_VALUES = {
    "tarneeb": AUCTION_CALL_VALUES,
    "egyptian": SUIT_CALL_VALUES,
    "own_bids": CALL_VALUES,
}
# What a round holds. The games of a family share its card turns.
_TURNS, _CARD_STEPS, _CARD_BATCH, _SAMPLES_KEPT = 2048, 6, 1536, 1_200_000
_CALL_STEPS, _DEALS_A_STEP = 2, 64


def _copy_of(net: Net) -> Net:
    copy = blank_net(len(net))
    copy[:] = net
    return copy


class _Stream:
    """An endless run of deals of one game."""

    def __init__(self, game: str, seeds: np.random.Generator) -> None:
        self.rng: Rng = new_rng(int(seeds.integers(2**63)))
        self.deal: Deal = blank_deal()
        self.deal["own_bids"], self.deal["suit_bids"] = game == "own_bids", game == "egyptian"
        new_game(self.deal, self.rng)
        shuffle(self.deal, 0, self.rng)
        forget(self.deal)


class GameTrainer:
    """One game's call net, and the self-play that feeds the family's other two nets."""

    def __init__(self, game: str, cards: Net, belief: Net, share: int, seeds: np.random.Generator):
        self.name, self.calls = game, Optimiser(rows_for(_CALL_VALUES[game]), seeds)
        odds, costs = np.tile([3.0, 8.0, 2.0, 0.5], (SCORINGS, 1)), np.zeros(REDEAL_KINDS)
        # The calls' job changes this model, so the job that gathers card turns has a copy.
        self.model = Model(cards, self.calls.average, belief, odds, costs)
        self._frozen = Model(cards, _copy_of(self.calls.average), belief, odds.copy(), costs.copy())
        self.belief_gradient = blank_net(len(belief))
        self.samples = new_samples(_SAMPLES_KEPT // share)
        self.tally = np.zeros(8)
        self._turns = _TURNS // share
        self.bidding, self.playing = _Stream(game, seeds), _Stream(game, seeds)

    def freeze(self) -> None:
        for name in ("calls", "odds", "redeal_costs"):
            getattr(self._frozen, name)[:] = getattr(self.model, name)

    def gather(self, trick_bonus: float, rounds: int = 1) -> None:
        deal, rng = self.playing.deal, self.playing.rng
        bonus = trick_bonus * (0.3 if deal["own_bids"] else 1.0)
        gather_samples(self._frozen, deal, rng, self.samples, rounds * self._turns, bonus)

    def learn_calls(self, belief: Net, rate: float, done: int) -> None:
        caller, believer = (self.calls.net, self.calls.gradient), (belief, self.belief_gradient)
        deal, rng = self.bidding.deal, self.bidding.rng
        for step in range(_CALL_STEPS):
            call_and_belief_gradients(
                self.model, caller, believer, deal, rng, _DEALS_A_STEP, rate, self.tally
            )
            self.calls.step(rate / 2, _CALL_STEPS * done + step + 1)


class Trainer:
    """Trains one family's nets by self-play."""

    def __init__(self, family: str, seed: int) -> None:
        seeds = np.random.default_rng([seed, list(FAMILIES).index(family)])
        self.cards = Optimiser(rows_for(_CARD_VALUES[family]), seeds)
        self.belief = Optimiser(rows_for(_BELIEF_VALUES[family]), seeds)
        self._player = _copy_of(self.cards.average)
        self.games = [
            GameTrainer(game, self._player, self.belief.average, len(FAMILIES[family]), seeds)
            for game in FAMILIES[family]
        ]
        self.rounds = np.zeros(1, np.int64)
        self._rng = new_rng(int(seeds.integers(2**63)))
        self._saved: dict[str, Any] = {
            "cards": self.cards.state,
            "belief": self.belief.state,
            "rounds": self.rounds,
            "rng": self._rng,
        }
        for game in self.games:
            self._saved |= {
                f"{game.name}_calls": game.calls.state,
                f"{game.name}_odds": game.model.odds,
                f"{game.name}_redeal_costs": game.model.redeal_costs,
                f"{game.name}_bidding_rng": game.bidding.rng,
                f"{game.name}_playing_rng": game.playing.rng,
            }

    @property
    def models(self) -> dict[str, Model]:
        return {game.name: game.model._replace(cards=self.cards.average) for game in self.games}

    def train_round(self, total_rounds: int, pool: Executor) -> None:
        """One round of self-play and learning."""
        done = int(self.rounds[0])
        left = 1 - done / total_rounds
        rate = 2e-3 * min((done + 1) / 20, 0.03 + left)
        # Tricks for their own sake, and poor cards, are what the first fifth teaches.
        early = max(5 * left - 4, 0.0)
        trick_bonus = 0.15 + 2.4 * early
        self._player[:] = self.cards.average
        for game in self.games:
            game.freeze()
        # After a start or a resume, fill enough of the ring that no sample is overfitted.
        empty = [game for game in self.games if not game.samples.written[0]]
        list(pool.map(lambda game: game.gather(trick_bonus, 1 + min(done, 100)), empty))

        written = [int(game.samples.written[0]) for game in self.games]
        jobs = [
            *(partial(game.learn_calls, self.belief.net, rate, done) for game in self.games[::-1]),
            *(partial(game.gather, trick_bonus) for game in self.games),
            partial(self._learn_cards, written, rate / 2, 0.3 + early, done),
        ]
        list(pool.map(lambda job: job(), jobs))
        for game in self.games:
            self.belief.gradient += game.belief_gradient
            game.belief_gradient[:] = 0
        self.belief.step(rate, done + 1)
        self.rounds += 1

    def _learn_cards(self, written: list[int], rate: float, temperature: float, done: int) -> None:
        cards, batch = self.cards, _CARD_BATCH // len(self.games)
        for step in range(_CARD_STEPS):
            for game, count in zip(self.games, written, strict=True):
                card_gradient(
                    cards.net, cards.gradient, game.samples, count, self._rng, batch, temperature
                )
            cards.step(rate, _CARD_STEPS * done + step + 1)

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial.npz")
        np.savez(partial, allow_pickle=False, **self._saved)
        partial.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as saved:
            for name, array in self._saved.items():
                array[...] = saved[name]
