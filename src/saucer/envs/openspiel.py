"""Importing this registers `saucer_impact_zone` and `saucer_hotshots` with OpenSpiel.

Each draw of a card is a chance node, seen or not. Where both seats of Impact Zone may hide, seat 0
goes first. `max_game_length` caps the moves, draws included; a game that reaches it is a draw.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from saucer.engine.errors import missing_extra, quote
from saucer.engine.options import bad_option, whole
from saucer.engine.state import State
from saucer.games.hotshots.rules.options import FEWEST_PLAYERS, MOST_PLAYERS
from saucer.games.hotshots.rules.options import Options as HotshotsOptions
from saucer.games.impact_zone.rules.options import Options as ImpactZoneOptions
from saucer.games.impact_zone.rules.pieces import PIECES
from saucer.registry import named

try:
    import numpy as np
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(str(missing_extra("rl")), name=error.name) from error

from saucer.envs.encoding import Encoding, rewards
from saucer.envs.position import Position
from saucer.games.hotshots.encoding import HotshotsEncoding
from saucer.games.impact_zone.encoding import ImpactZoneEncoding

__all__: list[str] = []

_CAP = "max_game_length"
_USUAL_CAP = 10_000
_LARGEST_CAP = 10**9  # OpenSpiel doubles it, in a 32-bit integer.
_USUAL_DECK = "usual"


def _game_type(name: str, title: str, chance: Any, most: int, defaults: Mapping[str, Any]) -> Any:
    return pyspiel.GameType(
        short_name=name,
        long_name=title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=chance,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=most,
        min_num_players=FEWEST_PLAYERS,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**defaults, _CAP: _USUAL_CAP},
    )


_IMPACT_ZONE = _game_type(
    "saucer_impact_zone",
    "Impact Zone",
    pyspiel.GameType.ChanceMode.DETERMINISTIC,
    ImpactZoneOptions().players,
    ImpactZoneOptions().record(),
)
_HOTSHOTS = _game_type(
    "saucer_hotshots",
    "Alien Hotshots",
    pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    MOST_PLAYERS,
    # A parameter can be neither None nor a table.
    {**HotshotsOptions().public(), "deck": _USUAL_DECK, "rounds": 0},
)


class SaucerGame(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel has no type information.
    def __init__(
        self,
        kind: Any,
        params: Mapping[str, Any],
        start: State,
        encoding: Encoding[Any],
        cards: Sequence[str] = (),
        longest: int = _LARGEST_CAP,
    ) -> None:
        self.cap = min(longest, whole(_CAP, params.get(_CAP, _USUAL_CAP), 1, _LARGEST_CAP))
        self.first = Position.first(start)
        self.encoding = encoding
        self.cards = tuple(cards)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.actions),
            max_chance_outcomes=len(cards),
            num_players=start.options.players,
            min_utility=-1 / (start.options.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.cap,
        )
        super().__init__(kind, info, params)

    def new_initial_state(self) -> "SaucerState":
        return SaucerState(self)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would lose the attributes set above.
        return _load, (str(self),)

    def make_py_observer(self, kind: Any = None, params: object = None) -> "SaucerObserver":
        if params:
            raise ValueError(f"An observer takes no parameters, and got {quote(params)}.")
        return SaucerObserver(
            self.encoding, kind or pyspiel.IIGObservationType(perfect_recall=False)
        )


class ImpactZoneGame(SaucerGame):
    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = params or {}
        start = named("impact-zone").start(0, _options(params))
        options = start.options.record()
        longest = 2 * (len(PIECES) + options["zones"])
        super().__init__(_IMPACT_ZONE, params, start, ImpactZoneEncoding(options), (), longest)


class HotshotsGame(SaucerGame):
    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = params or {}
        given = _options(params)
        given |= {
            "deck": _deck(given.get("deck", _USUAL_DECK)),
            "rounds": given.get("rounds") or None,
        }
        start = named("hotshots").start(0, given)
        options = start.options.record()
        super().__init__(_HOTSHOTS, params, start, HotshotsEncoding(options), options["deck"])


class SaucerState(pyspiel.State):  # type: ignore[misc]
    # OpenSpiel clones and serialises an instance's attributes, so the game's own stay on the game.
    def __init__(self, game: SaucerGame) -> None:
        super().__init__(game)
        self.position = game.first
        self.moves_left = game.cap

    def is_terminal(self) -> bool:
        return not (self.position.state.to_act and self.moves_left)

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        return (
            int(pyspiel.PlayerId.CHANCE) if self.position.cards else self.position.state.to_act[0]
        )

    def chance_outcomes(self) -> list[tuple[int, float]]:
        cards = self.position.cards or Counter()
        total = sum(cards.values())
        deck = enumerate(self.get_game().cards)
        return [(number, cards[card] / total) for number, card in deck if card in cards]

    def returns(self) -> list[float]:
        state = self.position.state
        return rewards(state.winners, state.options.players)

    def _legal_actions(self, player: int) -> list[int]:
        numbers = self.get_game().encoding.numbers
        return sorted(numbers[action] for action in self.position.state.choices[player])

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise ValueError("The game is over.")
        name = self._action_to_string(self.current_player(), action)
        self.position = (
            self.position.draw(name) if self.position.cards else self.position.play(name)
        )
        self.moves_left -= 1

    def _action_to_string(self, player: int, action: int) -> str:
        game: SaucerGame = self.get_game()
        if player != pyspiel.PlayerId.CHANCE:
            return game.encoding.action(action)
        if not 0 <= action < len(game.cards):
            raise ValueError(f"A card is a number from 0 to {len(game.cards) - 1}, not {action}.")
        return game.cards[action]

    def __str__(self) -> str:
        picture = self.get_game().encoding.picture(self.position.state.view(None))
        return f"{picture}\nHistory: {self.history_str()}"


class SaucerObserver:
    """With perfect recall, the events that a seat has seen; without, its view."""

    def __init__(self, encoding: Encoding[Any], kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("An observer sees what one seat sees, or what a spectator sees.")
        self._encoding = encoding
        self._recall = kind.perfect_recall
        self._seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.tensor = None
        self.dict = {}
        if self._seated and not self._recall:
            self.tensor = np.zeros(encoding.size, np.float32)
            for name, field in encoding.fields.items():
                self.dict[name] = self.tensor[encoding.slices[name]].reshape(field.shape)

    def set_from(self, state: SaucerState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding.observe(state.position.state, _seat(state, player))

    def string_from(self, state: SaucerState, player: int) -> str:
        seat = _seat(state, player) if self._seated else None
        if self._recall:
            return f"seat {seat}\n{state.position.stories[seat]}"
        view = state.position.state.view(seat)
        return json.dumps({key: view[key] for key in view if key not in ("game", "options")})


def _load(game: str) -> Any:
    return pyspiel.load_game(game)


def _seat(state: SaucerState, player: int) -> int:
    if not 0 <= player < state.num_players():
        raise ValueError(f"There is no seat {player}.")
    return player


def _options(params: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in params.items() if name != _CAP}


def _deck(text: str) -> dict[str, int] | None:
    """Commas and equals signs would break OpenSpiel's game strings, so a deck is `7:5;+2:1`."""
    if text == _USUAL_DECK:
        return None
    deck: dict[str, int] = {}
    for entry in text.split(";"):
        card, _, count = entry.strip().partition(":")
        if not count.isdecimal():
            raise bad_option("deck", f"must be written like '7:5;+2:1', not {quote(text)}")
        deck[card] = deck.get(card, 0) + int(count)
    return deck


pyspiel.register_game(_IMPACT_ZONE, ImpactZoneGame)
pyspiel.register_game(_HOTSHOTS, HotshotsGame)
