"""The environment: one hand, or one game, an episode."""

from random import Random
from typing import Any, Literal

from gymnasium import spaces
from pettingzoo import AECEnv

from tarneeb.arena.match import MOST_DEALS
from tarneeb.env.observation import ALL_ACTIONS, Observation, observation_space, observe, shapes
from tarneeb.rules.cards import SEATS, team_of
from tarneeb.rules.errors import IllegalActionError, UnreadableError, quoted
from tarneeb.rules.game import Game, team_lead
from tarneeb.rules.games import Rules
from tarneeb.rules.notation import read_whole
from tarneeb.rules.presets import rules_from

_AGENTS = tuple(f"seat_{seat}" for seat in SEATS)
_RENDER_MODES = ["ansi", "human"]
_NOT_RESET = "no episode is under way; call reset"


class TarneebEnv(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    metadata = {"name": "tarneeb_v0", "render_modes": _RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules: Rules, whole_game: bool, render_mode: str | None) -> None:
        super().__init__()
        self.possible_agents = list(_AGENTS)
        self.agents: list[str] = []
        self.agent_selection = _AGENTS[0]
        self.render_mode = render_mode
        self.game = Game.start(rules)
        self._whole_game, self._cards = whole_game, Random()
        self.observation_spaces = {agent: observation_space(rules) for agent in _AGENTS}
        self.action_spaces = {agent: spaces.Discrete(shapes(rules)[0]) for agent in _AGENTS}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may give the `scores` to start from."""
        start = Game.start(self.game.rules, (options or {}).get("scores"))
        if seed is not None:
            self._cards = Random(read_whole(seed, "seed"))
        self.game = start.deal(self._cards)
        self.agents = list(_AGENTS)
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        self._go_on()

    def observe(self, agent: str) -> Observation:
        if agent not in _AGENTS:
            raise UnreadableError(f"an agent is seat_0 to seat_3, not {quoted(agent)}")
        if not self.game.hands:
            raise IllegalActionError(_NOT_RESET)
        return observe(self.game.view(_AGENTS.index(agent)))

    def step(self, action: int | None) -> None:
        """An illegal action raises, and changes nothing."""
        if not self.agents:
            raise IllegalActionError(_NOT_RESET)
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not self.action_spaces[self.agent_selection].contains(action):
            last = shapes(self.game.rules)[0] - 1
            raise IllegalActionError(f"an action is from 0 to {last}, not {quoted(action)}")
        self.game = game = self.game.act(ALL_ACTIONS[action])
        if game.to_act is None:
            if not self._whole_game:
                self._end(team_lead(game.hand.points))
            elif game.winner is not None:
                self._end(1 - 2 * game.winner)
            elif len(game.hands) == MOST_DEALS:
                self.truncations = dict.fromkeys(_AGENTS, True)
            else:
                self.game = game.deal(self._cards)
        self._go_on()

    def render(self) -> str | None:
        """Every seat's cards, so it is for people, and not for the agents."""
        if self.render_mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""

    def _end(self, reward: int) -> None:
        """`reward` is team 0's."""
        for seat, agent in enumerate(_AGENTS):
            self.rewards[agent] = float(-reward if team_of(seat) else reward)
        self.terminations = dict.fromkeys(_AGENTS, True)
        self._accumulate_rewards()

    def _go_on(self) -> None:
        self.agent_selection = _AGENTS[self.game.to_act or 0]
        if self.render_mode == "human":
            self.render()


def env(
    preset: Rules | str = "classic",
    *,
    episode: Literal["hand", "game"] = "hand",
    render_mode: Literal["ansi", "human"] | None = None,
) -> TarneebEnv:
    """A PettingZoo AEC environment, under a preset's name or any `Rules`.

    >>> table = env("400")
    >>> table.reset(seed=1)
    >>> int(table.observe(table.agent_selection)["action_mask"].sum())
    12
    """
    if episode not in ("hand", "game"):
        raise UnreadableError(f"an episode is a hand or a game, not {quoted(episode)}")
    if render_mode not in (None, *_RENDER_MODES):
        raise UnreadableError(f"render_mode is ansi, human or None, not {quoted(render_mode)}")
    return TarneebEnv(rules_from(preset), episode == "game", render_mode)
