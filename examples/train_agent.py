"""Trains a small net in the environment, and measures it in the arena.

The agent plays all four seats, and learns at each turn what `normal` would have done there, which
takes far fewer hands than learning from the rewards. Run: python examples/train_agent.py [HANDS]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import tarneeb
from tarneeb.env import ACTIONS, env, observe

Array = NDArray[np.float64]
HIDDEN, RATE = 128, 0.01


class Agent:
    def __init__(self, inputs: int) -> None:
        rng = np.random.default_rng(1)
        self.first = rng.normal(0, 0.1, (inputs, HIDDEN))
        self.second = rng.normal(0, 0.1, (HIDDEN, len(ACTIONS)))

    def think(self, seen: Array, mask: Array) -> tuple[Array, Array]:
        """The hidden layer, and a chance for each action."""
        hidden = np.maximum(seen @ self.first, 0)
        scores = np.where(mask, hidden @ self.second, -np.inf)
        odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return hidden, odds / odds.sum(axis=-1, keepdims=True)

    def learn(self, seen: Array, mask: Array, right: Array) -> None:
        hidden, chances = self.think(seen, mask)
        wrong = chances - right
        self.first -= RATE * seen.T @ (wrong @ self.second.T * (hidden > 0))
        self.second -= RATE * hidden.T @ wrong

    def choose(self, view: tarneeb.View, ms: float = 300) -> str:
        """This makes it a bot."""
        seen = observe(view)
        return ACTIONS[int(self.think(seen["observation"], seen["action_mask"])[1].argmax())]


def train(hands: int) -> Agent:
    table, teacher, one_hot = env("classic"), tarneeb.bot("normal"), np.eye(len(ACTIONS))
    table.reset(seed=1)
    agent = Agent(len(table.observe("seat_0")["observation"]))
    for _ in range(hands):
        table.reset()
        lessons = []
        for _ in table.agent_iter():
            seen, _reward, ended, cut_short, _ = table.last()
            if ended or cut_short:
                table.step(None)
                continue
            right = teacher.choose(table.game.view(table.game.to_act))
            lessons.append((*seen.values(), one_hot[ACTIONS.index(right)]))
            table.step(int(agent.think(*seen.values())[1].argmax()))
        agent.learn(*map(np.array, zip(*lessons, strict=True)))
    return agent


if __name__ == "__main__":
    for hands in (0, int(sys.argv[1]) if sys.argv[1:] else 5000):
        print(f"After {hands:,} hands:\n{tarneeb.play_match(train(hands), 'easy', pairs=300)}\n")
