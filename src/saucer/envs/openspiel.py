"""Importing this registers every installed game with OpenSpiel, as `saucer_NAME`.

Every roll or draw is a chance node, even a hidden one. If several seats may act, the lowest goes
first. `max_game_length` caps the moves, chance nodes included; a game that reaches it is a draw.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from saucer import registry
from saucer.engine.encoding import encoding_of
from saucer.engine.errors import Refusal, missing_extra, quote
from saucer.engine.game import Game, for_options
from saucer.engine.sampling import Move, Sampler, new_sampler
from saucer.engine.types import seen_by
from saucer.engine.values import check_whole

try:
    import numpy as np
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(str(missing_extra("rl")), name=error.name) from error

from saucer.envs import parameters
from saucer.envs.arrays import Arrays, rewards
from saucer.envs.game_tree import GameTree, Node, view_text

__all__: list[str] = []

_CAP = "max_game_length"
_DEFAULT_CAP = 10_000
_LARGEST_CAP = 10**9  # OpenSpiel doubles it, in a 32-bit integer.


class SaucerGame(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel has no type information.
    def __init__(self, game: Game, game_type: Any, params: Mapping[str, Any]) -> None:
        given = {name: value for name, value in params.items() if name != _CAP}
        start = game.start(0, parameters.to_options(game, given))
        self._game, self._start = game, start
        self._sampled: tuple[Node, int, Sampler] | None = None
        self.encoding = encoding_of(game, start)
        self.arrays = Arrays(self.encoding)
        self.tree = GameTree(game, start, self.encoding.implied_events)
        self.results = tuple(dict.fromkeys(for_options(game.chance, start.options)))
        cap = check_whole(_CAP, params.get(_CAP, _DEFAULT_CAP), 1, _LARGEST_CAP)
        self.cap = min(cap, self.encoding.longest_game or cap)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.actions),
            max_chance_outcomes=len(self.results),
            num_players=start.players,
            min_utility=-1 / (start.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.cap,
        )
        super().__init__(game_type, info, params)

    def new_initial_state(self) -> "SaucerState":
        return SaucerState(self)

    def sampler(self, node: Node, seat: int) -> Sampler:
        """A search resamples one node many times, so the last sampler is kept."""
        last = self._sampled
        if last is None or last[0] is not node or last[1] != seat:
            view, events = {**node.state.view(seat)}, seen_by(seat, node.events)
            last = self._sampled = node, seat, new_sampler(self._game, self._start, view, events)
        return last[2]

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would lose the attributes set above.
        return _load, (str(self),)

    def make_py_observer(self, kind: Any = None, params: object = None) -> "SaucerObserver":
        if params:
            raise ValueError(f"An observer takes no parameters, and got {quote(params)}.")
        return SaucerObserver(self, kind or pyspiel.IIGObservationType(perfect_recall=False))


class SaucerState(pyspiel.State):  # type: ignore[misc]
    # OpenSpiel clones and serialises every attribute, so what all states share is on the game.
    def __init__(self, game: SaucerGame) -> None:
        super().__init__(game)
        self.node = game.tree.root
        self.moves_left = game.cap

    def is_terminal(self) -> bool:
        return not ((self.node.odds or self.node.state.to_act) and self.moves_left)

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self.node.odds else self.node.state.to_act[0]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds = self.node.odds or Counter()
        total, results = sum(odds.values()), self.get_game().results
        outcomes = [(n, odds[result] / total) for n, result in enumerate(results) if result in odds]
        if len(outcomes) < len(odds):
            missing = quote(next(result for result in odds if result not in results))
            message = f"Chance can bring {missing}, which the game's `chance` does not list."
            raise Refusal("missing-part", message)
        return outcomes

    def returns(self) -> list[float]:
        state = self.node.state
        return rewards(() if self.node.in_setup else state.winners, state.players)

    def resample_from_infostate(self, player: int, chance: Callable[[], float]) -> "SaucerState":
        """A state that this seat cannot tell from this one, drawn from only what it knows."""
        game: SaucerGame = self.get_game()
        seat, node, state = _seat(self, player), self.node, game.new_initial_state()
        if node.in_setup:
            return state
        sampler, seed = game.sampler(node, seat), f"sample/{chance()!r}"
        moves = sampler.resample_history(self._moves(), seed)
        if moves is None:
            state.node = game.tree.with_state(node, sampler.draw(seed), seat)
        for move in moves or ():
            is_chance = state.node.odds
            state.apply_action(game.results.index(move) if is_chance else game.arrays.numbers[move])
        state.moves_left = self.moves_left and self.moves_left + len(node.results)
        return state

    def _moves(self) -> list[Move]:
        """The history, without the results that wait for their action to end: none is seen yet."""
        game, history = self.get_game(), self.full_history()
        return [
            (None, game.results[move.action])
            if move.player < 0
            else (move.player, game.arrays.action(move.action))
            for move in history[: len(history) - len(self.node.results)]
        ]

    def _legal_actions(self, player: int) -> list[int]:
        numbers = self.get_game().arrays.numbers
        return sorted(numbers[action] for action in self.node.state.legal(player))

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise ValueError("The game is over.")
        game: SaucerGame = self.get_game()
        if self.node.odds:
            self.node = game.tree.resolve(self.node, _result(game, action))
        else:
            self.node = game.tree.play(self.node, game.arrays.action(action))
        self.moves_left -= 1

    def _action_to_string(self, player: int, action: int) -> str:
        game: SaucerGame = self.get_game()
        if player == pyspiel.PlayerId.CHANCE:
            return str(_result(game, action))
        return game.arrays.action(action)

    def __str__(self) -> str:
        node, encoding = self.node, self.get_game().encoding
        picture = "Setting up" if node.in_setup else encoding.render(node.state.view(None))
        return f"{picture}\nHistory: {self.history_str()}"


class SaucerObserver:
    """With perfect recall, the events that a seat has seen; without, its view."""

    def __init__(self, game: SaucerGame, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("An observer sees what one seat sees, or what a spectator sees.")
        self._arrays = game.arrays
        self._recall = kind.perfect_recall
        self._seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.tensor = None
        self.dict = {}
        if self._seated and not self._recall:
            self.tensor = np.zeros(game.encoding.size, np.float32)
            for name, field in game.encoding.fields.items():
                self.dict[name] = self.tensor[game.encoding.slices[name]].reshape(field.shape)

    def set_from(self, state: SaucerState, player: int) -> None:
        if self.tensor is not None:
            seat, node = _seat(state, player), state.node
            self.tensor[:] = 0 if node.in_setup else self._arrays.observe(node.state, seat)

    def string_from(self, state: SaucerState, player: int) -> str:
        seat, node = _seat(state, player) if self._seated else None, state.node
        if self._recall:
            return f"seat {seat}\n{node.histories[seat]}"
        return "" if node.in_setup else view_text(node.state, seat)


def _load(game: str) -> Any:
    return pyspiel.load_game(game)


def _seat(state: SaucerState, player: int) -> int:
    if not 0 <= player < state.num_players():
        raise ValueError(f"There is no seat {player}.")
    return player


def _result(game: SaucerGame, number: int) -> Any:
    if not 0 <= number < len(game.results):
        most = len(game.results) - 1
        raise ValueError(f"A chance outcome is a number from 0 to {most}, not {number}.")
    return game.results[number]


def _register(game: Game) -> None:
    modes = pyspiel.GameType.ChanceMode
    game_type = pyspiel.GameType(
        short_name=f"saucer_{game.name}".replace("-", "_"),
        long_name=registry.catalog().say(f"{game.name}.name"),
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=modes.EXPLICIT_STOCHASTIC if game.chance else modes.DETERMINISTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=game.seats[-1],
        min_num_players=game.seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**parameters.defaults(game), _CAP: _DEFAULT_CAP},
    )

    # It must be a class: OpenSpiel releases a function after Python has shut down, and crashes.
    class Registered(SaucerGame):
        def __init__(self, params: Mapping[str, Any] | None = None) -> None:
            super().__init__(game, game_type, params or {})

    pyspiel.register_game(game_type, Registered)


for _game in registry.games():
    _register(_game)
