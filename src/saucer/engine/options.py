"""The kinds of option that a game can declare, and the checked options of a match."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Protocol

from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json, copy_json
from saucer.engine.values import bad_option, check_whole, exact_str


@dataclass(frozen=True)
class Option:
    name: str
    default: Any
    """If it is None, the option may also be given as None."""
    _: KW_ONLY
    help: str = ""
    secret: bool = False
    """Whether its value reveals hidden information. If so, views omit it and rooms refuse it."""

    def accept(self, value: object) -> Any:
        """Returns the value as a record stores it, or raises a `Refusal` that says why not."""
        return None if value is None and self.default is None else self._check(value)

    def describe(self) -> Json:
        """The declaration as JSON data, from which the page makes a control."""
        kind = type(self).__name__.lower()
        return {"name": self.name, "type": kind, "default": self.default, "help": self.help}

    def _check(self, value: object) -> Any:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Integer(Option):
    least: int = 0
    most: int | None = None

    def describe(self) -> Json:
        return {**super().describe(), "least": self.least, "most": self.most}

    def _check(self, value: object) -> int:
        return check_whole(self.name, value, self.least, self.most)


@dataclass(frozen=True)
class Boolean(Option):
    def _check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise bad_option(self.name, f"must be true or false, not {quote(value)}")
        return value


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    choices: Sequence[str]

    def describe(self) -> Json:
        return {**super().describe(), "choices": [*self.choices]}

    def _check(self, value: object) -> str:
        if not isinstance(value, str) or value not in self.choices:
            wanted = " or ".join(map(repr, self.choices))
            raise bad_option(self.name, f"must be {wanted}, not {quote(value)}")
        return exact_str(value)


@dataclass(frozen=True, kw_only=True)
class Custom(Option):
    """An option with a shape of the game's own, such as a list of cards."""

    check: Callable[[Any], Any]
    """Returns the value as JSON data, or raises `ValueError` with the reason."""
    parse: Callable[[str], Any] = json.loads
    """Reads the value from the text of a flag or an OpenSpiel parameter."""
    file_reader: str | None = None
    """Names the game's function that reads the value from a file. The flag then takes a path."""

    def from_text(self, text: str) -> Any:
        return self._call(self.parse, text)

    def _check(self, value: object) -> Any:
        return self._call(self.check, value)

    def _call(self, function: Callable[[Any], Any], value: object) -> Any:
        try:
            return function(value)
        except Refusal:
            raise
        except (ValueError, TypeError) as error:
            problem = f"cannot be {quote(value)}: {str(error).rstrip('.')}"
            raise bad_option(self.name, problem) from None


class Options(Protocol):
    """The checked options of a match. They never change, so copies of the match share them."""

    @property
    def players(self) -> int: ...

    def public(self) -> Json:
        """The options that a view shows."""

    def record(self) -> Json:
        """Every option, defaults included, so that changing a default cannot alter a saved game."""


class OptionValues:
    """`Options` with an attribute for each option."""

    def __init__(self, values: Json, players: int, secret: Collection[str]) -> None:
        vars(self).update(values)
        self.players = players
        self._all = values
        self._public = {name: value for name, value in values.items() if name not in secret}
        self._nested = any(isinstance(value, dict | list | tuple) for value in values.values())

    def public(self) -> Json:
        # Every view calls this, and a shallow copy is several times as quick.
        return copy_json(self._public) if self._nested else self._public.copy()

    def record(self) -> Json:
        values: Json = copy_json(self._all)
        return values
