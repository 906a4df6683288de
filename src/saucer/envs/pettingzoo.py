"""Any installed game as a PettingZoo AEC environment. Forced actions play themselves."""

import random
from typing import Any

from saucer import registry
from saucer.engine import record
from saucer.engine.chance import Chance, Seed, check_seed
from saucer.engine.encoding import encoding_of
from saucer.engine.errors import missing_extra, unknown
from saucer.engine.state import State
from saucer.engine.types import Json, View
from saucer.engine.values import check_whole

try:
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(str(missing_extra("rl")), name=error.name) from error

from saucer.envs.arrays import Arrays, rewards

__all__ = ["env"]

_RENDER_MODES = ("ansi", "human")

# Forced actions in a row, after which a game is cut short, or its options are refused.
_MOST_FORCED = 200_000
# Each deal counts as this many forced actions, so that games which end at once are refused quickly.
_DEAL_COST = 100


def env(
    game: str, *, render_mode: str | None = None, max_steps: int = 10_000, **options: Any
) -> "SaucerEnv":
    """An environment for the game with this name, with the options of `saucer.new`."""
    return SaucerEnv(game, options, render_mode, max_steps)


class SaucerEnv(AECEnv):  # type: ignore[misc]  # PettingZoo has no type information.
    def __init__(
        self, game: str, options: dict[str, Any], render_mode: str | None, max_steps: int
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise ValueError(unknown("render_mode", render_mode, _RENDER_MODES))
        self._game = registry.get(game)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"saucer_{self._game.name}_v0".replace("-", "_"),
            "render_modes": [*_RENDER_MODES],
            "is_parallelizable": False,
        }
        self._max_steps = check_whole("max_steps", max_steps, 1, 2**53)

        sample = self._game.start(0, options)
        # A checked copy, which the caller cannot change later.
        self._options = sample.options
        self._encoding = encoding_of(self._game, sample)
        if len(self._encoding.actions) < 2:
            raise self._encoding.no_choice()
        self._arrays = Arrays(self._encoding)
        self.actions = self._encoding.actions
        self.fields = self._encoding.slices

        self.possible_agents = [f"player_{seat}" for seat in range(sample.players)]
        self.agents: list[str] = []
        self.truncations: dict[str, bool] = {}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {agent: self._observation_space() for agent in self._seats}

        self._steps = 0
        self._seeds = random.Random(0)
        self._deal(0, _MOST_FORCED)
        self._seeds.seed()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: Seed | None = None, options: object = None) -> None:
        """Deals a game. A seed fixes this one and all that follow. `options` is not used."""
        if seed is None:
            seed = self._seeds.getrandbits(52)
        else:
            seed = check_seed(seed)
            self._seeds.seed(seed)
        # A far larger budget than in `__init__`, so that options it accepted are not refused now.
        self._deal(seed, 100 * _MOST_FORCED)
        self._steps = 0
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
        self._played.append((seat, choice))
        self._steps += 1
        forced = self._play_forced()
        if not state.to_act:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(
                zip(self.agents, rewards(state.winners, len(self.agents)), strict=True)
            )
            self._accumulate_rewards()
        elif self._steps == self._max_steps or forced == _MOST_FORCED:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[state.to_act[0]]
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> View:
        """This agent's view, in the form that a `saucer.bot` takes."""
        return {**self._state.view(self._seats[agent])}

    def record(self) -> Json:
        """The game so far, forced actions included, for `saucer.load`."""
        seed = self._state.chance.seed
        return record.write(self._game.name, self._options.record(), seed, self._played)

    def render(self) -> str | None:
        """What a spectator sees: returned for "ansi", printed for "human"."""
        picture = self._encoding.render(self._state.view(None))
        if self.render_mode == "ansi":
            return picture
        if self.render_mode == "human":
            print(picture, end="\n\n")
        else:
            logger.warn("render() shows nothing without a render_mode, 'ansi' or 'human'.")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(*self._arrays.bounds()),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def _deal(self, seed: Seed, budget: int) -> None:
        """Starts a game that has a choice in it. PettingZoo cannot start from one that is over."""
        while budget > 0:
            self._state: State = self._game.state(self._game.name, self._options, Chance(seed))
            self._played: list[tuple[int, str]] = []
            forced = self._play_forced()
            if self._state.to_act and forced < _MOST_FORCED:
                return
            budget -= forced + _DEAL_COST
            seed = self._seeds.getrandbits(52)
        raise self._encoding.no_choice()

    def _play_forced(self) -> int:
        """Plays until a seat has a choice, and returns how many actions that took."""
        before = len(self._played)
        self._game.play_forced(self._state, _MOST_FORCED, self._played)
        return len(self._played) - before
