"""Trains a small net in the environment, and measures it in the arena.

The agent plays all four seats, and learns at each turn what `normal` would have done there, which
takes far fewer hands than learning from the rewards. Run: python examples/train_agent.py [HANDS]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import tarneeb
from tarneeb.env import ACTIONS, FIELDS, env, observe

Array = NDArray[np.float64]
HIDDEN, RATE = 64, 0.01

# One net looks at each suit in turn, so what it learns of spades it knows of hearts. A suit votes
# for its 13 cards, for the 13 calls, and for itself as trump.
VOTES = np.eye(len(ACTIONS))[
    [n for suit in range(4) for n in (*range(13 * suit, 13 * suit + 13), *range(52, 65), 65 + suit)]
]


def by_suit(observation: Array) -> Array:
    """A row for each suit: its own cards, then what the four have in common."""
    field = {name: observation[at] for name, at in FIELDS.items()}
    trick, played = (field[name].reshape(4, 4, 13) for name in ("trick", "played"))
    trump = field["trump"]
    own = [field["hand"].reshape(4, 13), *trick, played.sum(axis=0), trump[:, None]]
    common = [trick.sum(axis=(1, 2)), (trump @ trick).ravel(), field["calls"], field["phase"]]
    return np.hstack([*own, np.tile(np.concatenate(common), (4, 1))])


class Agent:
    def __init__(self, inputs: int) -> None:
        rng = np.random.default_rng(1)
        self.first = rng.normal(0, 0.1, (inputs, HIDDEN))
        self.second = rng.normal(0, 0.1, (HIDDEN, len(VOTES) // 4))

    def think(self, suits: Array, mask: Array) -> tuple[Array, Array]:
        """The hidden layer, and a chance for each action at each turn."""
        hidden = np.maximum(suits @ self.first, 0)
        scores = np.where(mask, (hidden @ self.second).reshape(-1, len(VOTES)) @ VOTES, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True)

    def learn(self, suits: Array, mask: Array, right: Array) -> None:
        hidden, chances = self.think(suits, mask)
        wrong = ((chances - right) @ VOTES.T).reshape(len(hidden), -1)
        self.first -= RATE * suits.T @ (wrong @ self.second.T * (hidden > 0))
        self.second -= RATE * hidden.T @ wrong

    def choose(self, view: tarneeb.View, ms: float = 300) -> str:
        """This makes it a bot."""
        seen = observe(view)
        return ACTIONS[self.think(by_suit(seen["observation"]), seen["action_mask"])[1].argmax()]


def train(hands: int) -> Agent:
    table, teacher, one_hot = env("classic"), tarneeb.bot("normal"), np.eye(len(ACTIONS))
    table.reset(seed=1)
    agent = Agent(by_suit(table.observe("seat_0")["observation"]).shape[1])
    for _ in range(hands):
        table.reset()
        lessons = []
        for _ in table.agent_iter():
            seen, _reward, ended, cut_short, _ = table.last()
            if ended or cut_short:
                table.step(None)
                continue
            suits, mask = by_suit(seen["observation"]), seen["action_mask"]
            right = teacher.choose(table.game.view(table.game.to_act))
            lessons.append((suits, mask, one_hot[ACTIONS.index(right)]))
            table.step(int(agent.think(suits, mask)[1].argmax()))
        agent.learn(*map(np.vstack, zip(*lessons, strict=True)))
    return agent


if __name__ == "__main__":
    for hands in (0, int(sys.argv[1]) if sys.argv[1:] else 5000):
        print(f"After {hands:,} hands:\n{tarneeb.play_match(train(hands), 'easy', pairs=300)}\n")
