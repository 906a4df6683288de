"""Any installed game as a PettingZoo AEC environment. Forced actions play themselves."""

import random
from typing import Any

from saucer.engine.chance import Seed, check_seed
from saucer.engine.errors import missing_extra
from saucer.engine.types import View

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(str(missing_extra("rl")), name=error.name) from error

from saucer.envs.arrays import rewards
from saucer.envs.base import MOST_UNASKED, RENDER_MODES, BaseEnv

__all__ = ["env"]


def env(
    game: str, *, render_mode: str | None = None, max_steps: int = 10_000, **options: Any
) -> "SaucerEnv":
    """An environment for the game with this name, with the options of `saucer.new`."""
    return SaucerEnv(game, options, render_mode, max_steps)


class SaucerEnv(BaseEnv, AECEnv):  # type: ignore[misc]  # PettingZoo has no type information.
    def __init__(
        self, game: str, options: dict[str, Any], render_mode: str | None, max_steps: int
    ) -> None:
        super().__init__(game, options, render_mode, max_steps)
        self.metadata = {
            "name": f"saucer_{self._game.name}_v0".replace("-", "_"),
            "render_modes": [*RENDER_MODES],
            "is_parallelizable": False,
        }

        self.possible_agents = [f"player_{seat}" for seat in range(self._state.players)]
        self.agents: list[str] = []
        self.truncations: dict[str, bool] = {}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {agent: self._observation_space() for agent in self._seats}

        self._seeds = random.Random(0)
        self._deal(0, self._next_seed, trial=True)
        self._seeds.seed()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: Seed | None = None, options: object = None) -> None:
        """Deals a game. A seed fixes this one and all that follow. `options` is not used."""
        if seed is None:
            seed = self._next_seed()
        else:
            seed = check_seed(seed)
            self._seeds.seed(seed)
        self._deal(seed, self._next_seed)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.possible_agents[self._state.to_act[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, state = self._seats[agent], self._state
        may_act = state.to_act and seat == state.to_act[0] and not self.truncations.get(agent, True)
        return {
            "observation": self._arrays.observe(state, seat),
            "action_mask": self._arrays.mask(state.legal(seat) if may_act else ()),
        }

    def step(self, action: object) -> None:
        """Plays an action by its number. One that is not legal raises `saucer.IllegalAction`."""
        if not self.agents:
            raise RuntimeError("No game is being played: call reset() before step().")
        agent, state = self.agent_selection, self._state
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat, choice = state.to_act[0], self._arrays.action(action)
        if state.play(seat, choice) is None:
            raise state.refuse(seat, choice)
        played = self._played
        played.append((seat, choice))
        self._steps += 1
        before = len(played)
        self._game.play_forced(state, MOST_UNASKED, played)
        if not state.to_act:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(
                zip(self.agents, rewards(state.winners, len(self.agents)), strict=True)
            )
            self._accumulate_rewards()
        elif self._steps == self._max_steps or len(played) - before >= MOST_UNASKED:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[state.to_act[0]]
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> View:
        """This agent's view, in the form that a `saucer.bot` takes."""
        return {**self._state.view(self._seats[agent])}

    def _observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(*self._arrays.bounds()),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def _next_seed(self) -> int:
        return self._seeds.getrandbits(52)

    def _begin(self) -> None:
        self._game.play_forced(self._state, MOST_UNASKED, self._played)
