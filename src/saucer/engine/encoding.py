"""A game as numbers, for the learning environments: numbered actions and an observation vector."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from math import inf, prod
from typing import Any, ClassVar, NamedTuple, TypeAlias

from saucer.engine.errors import Refusal, quote
from saucer.engine.game import Game, for_options
from saucer.engine.state import State
from saucer.engine.types import BASE_KEYS

Values: TypeAlias = "memoryview[Any] | list[float]"
"""The buffer that an observation is written into."""


class Field(NamedTuple):
    """A named part of the observation, with its bounds."""

    shape: tuple[int, ...] = (1,)
    high: float = 1
    low: float = 0


class Encoding(ABC):
    """Numbers a game's actions, and lays out its observation, for one set of options."""

    implied_events: ClassVar[tuple[str, ...]] = ()
    """Types of event that follow from earlier ones. OpenSpiel's information states omit them."""

    longest_game: int | None = None
    """The most actions that a game can take, if the rules set a limit."""

    def __init__(self, actions: Iterable[str], fields: Mapping[str, Field]) -> None:
        self.actions = tuple(actions)
        self.fields = fields
        self.slices: dict[str, slice] = {}
        self.size = 0
        for name, field in fields.items():
            self.slices[name] = slice(self.size, self.size + prod(field.shape))
            self.size += prod(field.shape)
        self.starts = {name: part.start for name, part in self.slices.items()}

    @abstractmethod
    def fill(self, values: Values, state: Any, seat: int, /) -> None:
        """Writes what the seat's view holds, and nothing else, into an observation of zeros."""

    def render(self, view: Mapping[str, Any]) -> str:
        """The view as a few lines of text."""
        shown = (key for key in view if key not in ("game", "seat", "options"))
        return "\n".join(f"{key}: {json.dumps(view[key])}" for key in shown)

    def no_choice(self) -> Refusal:
        """The error to raise when the options would never give an agent a choice."""
        return Refusal("bad-option", "With these options, an agent would never have a choice.")


class ViewEncoding(Encoding):
    """The default encoding, made from a game's `actions` and `features`."""

    def __init__(self, game: Game, start: State) -> None:
        if game.actions is None:
            raise _missing(game, "`actions`, the list of all its actions")
        self._game = game
        own = self._features(start, 0)
        marks = dict.fromkeys(("seat", "to_act"), Field((start.players,)))
        fields = {name: Field((len(numbers),), inf, -inf) for name, numbers in own.items()}
        super().__init__(for_options(game.actions, start.options), fields | marks)

    def fill(self, values: Values, state: State, seat: int) -> None:
        features = self._features(state, seat)
        for name in dict.fromkeys([*self.fields, *features]):
            numbers, part = features.get(name, []), self.slices.get(name, slice(0, 0))
            if len(numbers) != part.stop - part.start:
                change = f"{name!r} went from {part.stop - part.start} numbers to {len(numbers)}"
                raise _missing(self._game, f"`features` of a fixed size, and {change}")
            for place, number in enumerate(numbers, part.start):
                values[place] = number

    def _features(self, state: State, seat: int) -> dict[str, list[float]]:
        view: dict[str, Any] = {**state.view(seat)}
        seats = range(state.players)
        features = {
            "seat": [other == seat for other in seats],
            "to_act": [other in state.to_act for other in seats],
            **(self._game.features or _own_keys)(view),
        }
        return {name: [*self._numbers(name, value)] for name, value in features.items()}

    def _numbers(self, name: str, value: object) -> Iterator[float]:
        if isinstance(value, list | tuple):
            for item in value:
                yield from self._numbers(name, item)
        elif value is None or isinstance(value, int | float):
            yield float(value or 0)
        else:
            problem = f"`features` that are all numbers, and {name!r} holds {quote(value)}"
            raise _missing(self._game, problem)


def encoding_of(game: Game, start: State) -> Encoding:
    """The game's encoding for matches that have the same options as `start`."""
    if game.encoding is None:
        return ViewEncoding(game, start)
    own: Encoding = game.load(game.encoding)(start.options.public())
    return own


def _own_keys(view: Mapping[str, Any]) -> dict[str, Any]:
    """The default features: the game's own keys of the view, and those of its seats."""
    features = {key: value for key, value in view.items() if key not in BASE_KEYS}
    for key in view["seats"][0]:
        name = f"seats.{key}" if key in features else key
        features[name] = [seat.get(key) for seat in view["seats"]]
    return features


def _missing(game: Game, what: str) -> Refusal:
    message = f"To run in an environment, the game {game.name!r} must declare {what}."
    return Refusal("missing-part", message)
