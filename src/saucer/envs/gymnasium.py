"""Each installed game as a Gymnasium environment, in which the agent plays seat 0 against bots.

Importing this module registers them, as `saucer/NAME-v0`.
"""

import itertools
from typing import Any

from saucer import registry
from saucer.engine.errors import missing_extra
from saucer.engine.types import Event, View, copy_json, seen_by
from saucer.engine.values import bad_option, check_whole

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(str(missing_extra("rl")), name=error.name) from error

from saucer.engine.chance import check_seed
from saucer.envs.arrays import rewards
from saucer.envs.base import MOST_UNASKED, RENDER_MODES, BaseEnv
from saucer.envs.opponents import Opponents

__all__: list[str] = []

Observation = NDArray[np.float32]
Info = dict[str, Any]

_AGENT = 0


class SeatEnv(BaseEnv, gymnasium.Env[Observation, np.int64]):
    def __init__(
        self,
        game: str,
        opponent: object,
        options: dict[str, Any],
        render_mode: str | None,
        max_steps: int,
    ) -> None:
        super().__init__(game, options, render_mode, max_steps)
        # Gymnasium expects a frame rate even of text.
        self.metadata = {"render_modes": [*RENDER_MODES], "render_fps": 1}
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        # It also warns of infinite bounds, which a plug-in's features have.
        low, high = map(np.nan_to_num, self._arrays.bounds())
        self.observation_space = gymnasium.spaces.Box(low, high)
        self._opponent = opponent
        self._playing = False
        self._deal(0, itertools.count(1).__next__, trial=True)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deals a game. A seed fixes this one, all that follow, and what the bots do."""
        if options:
            raise bad_option(str(next(iter(options))), "must go to gymnasium.make, not to reset")
        super().reset(seed=int(seed) if isinstance(seed, np.integer) else seed)
        self._playing = False
        self._deal(self._next_seed() if seed is None else check_seed(seed), self._next_seed)
        self._playing = True
        return self._observe()

    def step(self, action: object) -> tuple[Observation, float, bool, bool, Info]:
        """Plays an action by its number, and then all that follows until the agent's next turn."""
        if not self._playing:
            raise gymnasium.error.ResetNeeded("No game is being played: call reset() first.")
        state, choice = self._state, self._arrays.action(action)
        self._playing = False  # If a bot raises an error, the episode cannot go on.
        if choice not in state.legal(_AGENT):
            observation, info = self._observe()
            info["illegal_action"] = str(state.refuse(_AGENT, choice))
            return observation, rewards([_AGENT + 1], state.players)[_AGENT], True, False, info

        self._play(_AGENT, choice)
        self._steps += 1
        asked = self._play_others()
        terminated = not state.to_act
        self._playing = asked and self._steps < self._max_steps
        if terminated:
            self._opponents.learn()
        reward = rewards(state.winners, state.players)[_AGENT] if terminated else 0.0
        observation, info = self._observe()
        return observation, reward, terminated, not (terminated or self._playing), info

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal. None is, between episodes."""
        return self._mask().view(np.bool_)

    def view(self) -> View:
        """The agent's view, in the form that a `saucer.bot` takes."""
        return {**self._state.view(_AGENT)}

    def events(self, since: int = 0) -> list[Event]:
        """The agent's events in this episode, without the first `since` of them."""
        start = check_whole("since", since, 0, None)
        return [*map(copy_json, seen_by(_AGENT, self._events)[start:])]

    def _observe(self) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        return self._arrays.observe(self._state, _AGENT), {"action_mask": self._mask()}

    def _mask(self) -> NDArray[np.int8]:
        return self._arrays.mask(self._state.legal(_AGENT) if self._playing else ())

    def _next_seed(self) -> int:
        return int(self.np_random.integers(2**52))

    def _begin(self) -> None:
        self._events: list[Event] = []
        self._opponents = Opponents(self._opponent, self._state, range(1, self._state.players))
        self._play_others()

    def _play_others(self) -> bool:
        """Plays forced actions and the bots' choices. Returns whether the agent is then asked."""
        state, forced = self._state, self._game.forced
        for _ in range(MOST_UNASKED):
            if not state.to_act:
                break
            seat = state.to_act[0]
            legal = [*state.legal(seat)]
            if legal[0] in forced:
                self._play(seat, legal[0])
            elif seat == _AGENT:
                return True
            else:
                self._play(seat, self._opponents.choose(seat, legal, self._events))
        return False

    def _play(self, seat: int, action: str) -> None:
        events = self._state.play(seat, action)
        if events is None:
            raise self._state.refuse(seat, action)
        self._events += events
        self._played.append((seat, action))


def _make(
    game: str,
    *,
    opponent: object = "easy",
    render_mode: str | None = None,
    max_steps: int = 10_000,
    **options: Any,
) -> SeatEnv:
    return SeatEnv(game, opponent, options, render_mode, max_steps)


def _register() -> None:
    for game in registry.games():
        if game.encoding is not None or game.actions is not None:
            gymnasium.register(
                f"saucer/{game.title.replace(' ', '')}-v0",
                entry_point=f"{__name__}:_make",
                kwargs={"game": game.name},
                # It makes its own checks. With no wrapper, `action_masks` can be called directly.
                order_enforce=False,
                disable_env_checker=True,
            )


_register()
