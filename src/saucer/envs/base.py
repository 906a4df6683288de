"""What the PettingZoo and Gymnasium environments share: a game's options, and the match in play."""

from collections.abc import Callable, Mapping
from typing import Any

from gymnasium import logger

from saucer import registry
from saucer.engine import record
from saucer.engine.chance import Chance, Seed
from saucer.engine.encoding import encoding_of
from saucer.engine.errors import unknown
from saucer.engine.state import State
from saucer.engine.types import Json
from saucer.engine.values import check_whole
from saucer.envs.arrays import Arrays

RENDER_MODES = ("ansi", "human")

MOST_UNASKED = 200_000
"""Actions in a row with no agent asked, after which a game is cut short, or its options refused."""

# Each deal counts as this many actions, so that games which end at once are refused quickly.
_DEAL_COST = 100


class RenderModeError(ValueError, TypeError):
    """Stable-Baselines3 asks for "rgb_array", and does without it only after a `TypeError`."""


class BaseEnv:
    def __init__(
        self, game: str, options: Mapping[str, Any], render_mode: str | None, max_steps: int
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise RenderModeError(unknown("render_mode", render_mode, RENDER_MODES))
        self.render_mode = render_mode
        self._game = registry.get(game)
        self._max_steps = check_whole("max_steps", max_steps, 1, 2**53)

        self._state: State = self._game.start(0, options)
        self._played: list[tuple[int, str]] = []
        self._steps = 0
        # A checked copy, which the caller cannot change later.
        self._options = self._state.options
        self._encoding = encoding_of(self._game, self._state)
        if len(self._encoding.actions) < 2:
            raise self._encoding.no_choice()
        self._arrays = Arrays(self._encoding)
        self.actions = self._encoding.actions
        self.fields = self._encoding.slices

    def record(self) -> Json:
        """The game so far, forced actions included, for `saucer.load`."""
        seed = self._state.chance.seed
        return record.write(self._game.name, self._options.record(), seed, self._played)

    def render(self) -> Any:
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

    def _begin(self) -> None:
        """Plays a new match until an agent has a choice, for `MOST_UNASKED` actions at most."""
        raise NotImplementedError

    def _deal(self, seed: Seed, next_seed: Callable[[], Seed], trial: bool = False) -> None:
        """Starts a game that has a choice in it, since an episode cannot begin at its end.

        The `trial` of new options gives up far sooner, so that those it accepts never fail later.
        """
        budget = MOST_UNASKED if trial else 100 * MOST_UNASKED
        while budget > 0:
            self._state = self._game.state(self._game.name, self._options, Chance(seed))
            self._played, self._steps = [], 0
            self._begin()
            if self._state.to_act and len(self._played) < MOST_UNASKED:
                return
            budget -= len(self._played) + _DEAL_COST
            seed = next_seed()
        raise self._encoding.no_choice()
