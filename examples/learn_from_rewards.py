"""Learns to bid from the environment's rewards alone, with scikit-learn.

The agent makes the calls of all four seats, and `normal` names trump and plays the cards. A net
learns the reward that follows each call, and the agent mostly makes the call that promises most.
This is Monte Carlo control. Run: python examples/learn_from_rewards.py [HANDS]
"""

import sys

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPRegressor

import tarneeb
from tarneeb.env import ACTIONS, FIELDS, env, observe

Array = NDArray[np.float32]
NORMAL = tarneeb.bot("normal")
HANDS_A_LESSON = 100


def features(observation: Array, call: str) -> Array:
    """The suits go by length, so that what is learned of one is known of all."""
    suits = observation[FIELDS["hand"]].reshape(4, 13)
    shape = sorted(([suit.sum() / 4, *suit[:4]] for suit in suits), reverse=True)
    level = np.zeros(8, np.float32)
    level[0 if call == "pass" else int(call) - 6] = 1
    return np.concatenate([np.ravel(shape), observation[FIELDS["calls"]], level])


class Bidder:
    def __init__(self) -> None:
        self.net = MLPRegressor(hidden_layer_sizes=(64,), learning_rate_init=0.003, random_state=1)
        self.curiosity, self._rng = 1.0, np.random.default_rng(1)

    def choose(self, view: tarneeb.View, ms: float = 300) -> str:
        if view.phase != "bid":
            return NORMAL.choose(view)
        calls = view.legal[:2]  # A pass, or the lowest bid.
        if self._rng.random() < self.curiosity:
            return str(self._rng.choice(calls))
        seen = observe(view)["observation"]
        return str(calls[self.net.predict([features(seen, call) for call in calls]).argmax()])


def train(hands: int) -> Bidder:
    table, bidder = env("classic"), Bidder()
    table.reset(seed=1)
    inputs: list[Array] = []
    rewards: list[float] = []
    for played in range(1, hands + 1):
        table.reset()
        made: dict[str, list[Array]] = {agent: [] for agent in table.agents}
        for agent in table.agent_iter():
            _, reward, ended, _, _ = table.last(observe=False)
            if ended:
                inputs += made[agent]
                rewards += [reward / 10] * len(made[agent])
                table.step(None)
                continue
            view = table.game.view(table.game.to_act)
            action = bidder.choose(view)
            if view.phase == "bid":
                made[agent].append(features(table.observe(agent)["observation"], action))
            table.step(ACTIONS.index(action))
        if played % HANDS_A_LESSON == 0:
            inputs, rewards = inputs[-20_000:], rewards[-20_000:]
            bidder.net.partial_fit(inputs, rewards)
            bidder.curiosity = 0.15
    bidder.curiosity = 0.0 if hands else 1.0
    return bidder


if __name__ == "__main__":
    for hands in (0, int(sys.argv[1]) if sys.argv[1:] else 10_000):
        print(f"After {hands:,} hands:\n{tarneeb.play_match(train(hands), 'normal', pairs=1000)}\n")
