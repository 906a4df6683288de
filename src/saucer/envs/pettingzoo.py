"""Both games as PettingZoo AEC environments. Throws, which hold no choice, play themselves."""

import random
from collections.abc import Callable
from typing import Any

from saucer.engine.chance import Seed, settle_seed
from saucer.engine.errors import missing_extra, unknown
from saucer.engine.options import bad_option, whole
from saucer.engine.state import Json, State, View
from saucer.games.hotshots.rules.cards import ORBIT_CARDS
from saucer.games.hotshots.rules.game import Hotshots
from saucer.registry import named, start

try:
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(str(missing_extra("rl")), name=error.name) from error

from saucer.envs.encoding import Encoding, rewards
from saucer.games.hotshots.encoding import HotshotsEncoding
from saucer.games.impact_zone.encoding import ImpactZoneEncoding

__all__ = ["env"]

_ENCODINGS: dict[str, Callable[[Json], Encoding[Any]]] = {
    "impact-zone": ImpactZoneEncoding,
    "hotshots": HotshotsEncoding,
}
_RENDER_MODES = ("ansi", "human")

# Throws in a row without a choice, after which a game is cut short and a deck is refused.
_MOST_THROWS = 200_000
_THROWS_A_DEAL = 100  # What a deal counts for, so that a tiny deck is refused as quickly.


def env(
    game: str, *, render_mode: str | None = None, max_steps: int = 10_000, **options: Any
) -> "SaucerEnv":
    """An environment for "impact-zone" or "hotshots", with the options of `saucer.new`."""
    return SaucerEnv(game, options, render_mode, max_steps)


class SaucerEnv(AECEnv):  # type: ignore[misc]  # PettingZoo has no type information.
    def __init__(
        self, game: str, options: dict[str, Any], render_mode: str | None, max_steps: int
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise ValueError(unknown("render_mode", render_mode, _RENDER_MODES))
        self._game = named(game).name
        self.render_mode = render_mode
        self.metadata = {
            "name": f"saucer_{self._game}_v0".replace("-", "_"),
            "render_modes": [*_RENDER_MODES],
            "is_parallelizable": False,
        }
        self._max_steps = whole("max_steps", max_steps, 1, 2**53)

        sample = start(game, 0, options)
        # A checked copy, which the caller cannot change later. No options is the fastest start.
        self._options = sample.record()["options"] if options else {}
        public = sample.view(None)["options"]
        if "deck" in public and not ORBIT_CARDS.keys() & public["deck"]:
            raise _no_choice("it has no orbit cards")
        self._encoding = _ENCODINGS[game](public)
        self.actions = self._encoding.actions
        self.fields = self._encoding.slices

        self.possible_agents = [f"player_{seat}" for seat in range(sample.players)]
        self.agents: list[str] = []
        self.truncations: dict[str, bool] = {}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {agent: self._observation_space() for agent in self._seats}

        self._choices: list[str] = []
        self._seeds = random.Random(0)
        self._state = self._deal(0, _MOST_THROWS)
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
            seed = settle_seed(seed)
            self._seeds.seed(seed)
        # More patient than at the start, so that a deck which was accepted is not refused now.
        self._state = self._deal(seed, 100 * _MOST_THROWS)
        self._choices = []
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
            "observation": self._encoding.observe(state, seat),
            "action_mask": self._encoding.mask(state.choices[seat] if may_act else ()),
        }

    def step(self, action: object) -> None:
        """Plays an action by its number. One that is not legal raises `saucer.IllegalAction`."""
        if not self.agents:
            raise RuntimeError("No game is being played: call reset() before step().")
        agent, state = self.agent_selection, self._state
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat, choice = state.to_act[0], self._encoding.action(action)
        if state.play(seat, choice) is None:
            raise state.refuse(seat, choice)
        self._choices.append(choice)
        throws = _throw(state)
        if not state.to_act:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(
                zip(self.agents, rewards(state.winners, len(self.agents)), strict=True)
            )
            self._accumulate_rewards()
        elif len(self._choices) == self._max_steps or throws == _MOST_THROWS:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[state.to_act[0]]
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> View:
        """This agent's view, as a `saucer.bot` wants it."""
        return self._state.view(self._seats[agent])

    def record(self) -> Json:
        """The game so far, throws included, for `saucer.load`."""
        match = start(self._game, self._state.seed, self._options)
        for choice in (*self._choices, None):
            for _ in range(_MOST_THROWS):
                if match.over or match.legal(match.to_act[0]) != ["throw"]:
                    break
                match.play(match.to_act[0], "throw")
            if choice is not None:
                match.play(match.to_act[0], choice)
        return match.record()

    def render(self) -> str | None:
        """What a spectator sees: returned for "ansi", printed for "human"."""
        picture = self._encoding.picture(self._state.view(None))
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
            observation=spaces.Box(*self._encoding.bounds()),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def _deal(self, seed: Seed, patience: int) -> State:
        """A game at its first choice. PettingZoo cannot start from one that is already over."""
        while patience > 0:
            state = named(self._game).start(seed, self._options)
            throws = _throw(state)
            if state.to_act and throws < _MOST_THROWS:
                return state
            patience -= throws + _THROWS_A_DEAL
            seed = self._seeds.getrandbits(52)
        raise _no_choice("in many deals, nobody could ever use or sell an orbit card")


def _throw(state: State) -> int:
    """Throws until a seat has a choice, and says how often. Most of a step's time goes here."""
    if not isinstance(state, Hotshots):
        return 0
    throws = 0
    while state.phase == "throw" and throws < _MOST_THROWS:
        state.play(state.to_act[0], "throw")
        throws += 1
    return throws


def _no_choice(reason: str) -> ValueError:
    return bad_option("deck", f"leaves an agent no choice to make: {reason}")
