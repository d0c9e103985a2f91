"""Trains a small agent against `easy` by policy gradient, and measures it in the arena.

python examples/train_agent.py [HANDS]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import tarneeb
from tarneeb.env import ACTIONS, env, observe

rng = np.random.default_rng(1)
table, easy = env("classic"), tarneeb.bot("easy")


class Agent:
    """One linear layer, from the observation to a score for each action."""

    def __init__(self) -> None:
        table.reset(seed=1)
        self.weights = np.zeros((len(ACTIONS), len(table.observe("seat_0")["observation"])))

    def chances(self, seen: dict[str, NDArray[np.float32]]) -> NDArray[np.float64]:
        scores = np.where(seen["action_mask"], self.weights @ seen["observation"], -np.inf)
        odds: NDArray[np.float64] = np.exp(scores - scores.max())
        return odds / float(odds.sum())

    def choose(self, view: tarneeb.View, ms: float = 300) -> str:
        """This makes it a bot."""
        return ACTIONS[int(self.chances(observe(view)).argmax())]


def train(agent: Agent, hands: int) -> None:
    usual = 0.0
    for _ in range(hands):
        table.reset()
        steps = []
        while (seat := table.game.to_act) is not None:
            if seat % 2:
                table.step(ACTIONS.index(easy.choose(table.game.view(seat))))
                continue
            seen = table.observe(table.agent_selection)
            chances = agent.chances(seen)
            action = int(rng.choice(len(ACTIONS), p=chances))
            steps.append((np.eye(len(ACTIONS))[action] - chances, seen["observation"]))
            table.step(action)
        # What was done in a better hand than usual becomes more likely.
        surprise = table.rewards["seat_0"] - usual
        usual += 0.01 * surprise
        nudges, observations = map(np.array, zip(*steps, strict=True))
        agent.weights += 0.001 * surprise * nudges.T @ observations


if __name__ == "__main__":
    hands, agent = int(sys.argv[1]) if sys.argv[1:] else 20_000, Agent()
    print(f"Untrained:\n{tarneeb.play_match(agent, 'easy', pairs=300)}\n")
    train(agent, hands)
    print(f"After {hands:,} hands:\n{tarneeb.play_match(agent, 'easy', pairs=300)}")
