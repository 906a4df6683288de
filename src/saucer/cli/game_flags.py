"""Makes a command-line flag of each option that a game declares."""

import inspect
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from saucer import registry
from saucer.engine.game import Game
from saucer.engine.options import Boolean, Choice, Custom, Integer, Option
from saucer.engine.types import Json

PARAMETER = "game_flags"
"""A command with a parameter of this name gets the flags there, as one `GameFlags`."""


class GameFlags(NamedTuple):
    given: Json
    """Option name → the value of its flag, for the flags that were given."""

    def options(self, game_name: str) -> Json:
        """For `saucer.new`, which checks them, and refuses those of another game."""
        game = registry.get(game_name)
        return {name: _read(game, name, value) for name, value in self.given.items()}

    def files(self, game_name: str) -> list[Path]:
        """The files that the flags name."""
        declared = registry.get(game_name).all_options
        return [
            Path(value)
            for name, value in self.given.items()
            if isinstance(option := declared.get(name), Custom) and option.file_reader
        ]


def with_game_flags(command: Callable[..., None], games: Iterable[Game]) -> Callable[..., None]:
    """The command as Typer should see it. If games share an option name, the first one's counts."""
    parameters = inspect.signature(command).parameters
    if PARAMETER not in parameters:
        return command
    taken = {"help", *(name.removeprefix("as_") for name in parameters)}
    flags: dict[str, inspect.Parameter] = {}
    for game in games:
        for option in game.options:
            flag = flag_for(game, option, prefixed=option.name in taken)
            flags.setdefault(option.name, _parameter(option, flag))

    @wraps(command)
    def run(**arguments: Any) -> None:
        values = {name: arguments.pop(flag.name) for name, flag in flags.items()}
        given = {name: value for name, value in values.items() if value is not None}
        command(**arguments, **{PARAMETER: GameFlags(given)})

    expanded = [
        each.replace(kind=each.KEYWORD_ONLY)
        for name, parameter in parameters.items()
        for each in (flags.values() if name == PARAMETER else [parameter])
    ]
    run.__signature__ = inspect.Signature(expanded)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in expanded}
    return run


def flag_for(game: Game, option: Option, prefixed: bool = False) -> Any:
    """`--NAME`, or `--GAME-NAME` for a name that the command itself uses."""
    name = (f"{game.name}-{option.name}" if prefixed else option.name).replace("_", "-")
    switch_off = f"/--no-{name}" if isinstance(option, Boolean) and option.default else ""
    explanation = f"{game.title}: {(option.help or option.name).removesuffix('.')}."
    return typer.Option(f"--{name}{switch_off}", metavar=_metavar(option), help=explanation)


def _parameter(option: Option, flag: Any) -> inspect.Parameter:
    """It defaults to None, which leaves the game's own default in force."""
    kind = bool if isinstance(option, Boolean) else int if isinstance(option, Integer) else str
    return inspect.Parameter(
        f"option_{option.name}",
        inspect.Parameter.KEYWORD_ONLY,
        default=None,
        annotation=Annotated[kind | None, flag],
    )


def _metavar(option: Option) -> str | None:
    match option:
        case Integer():
            return "N"
        case Choice():
            return "|".join(option.choices)
        case Custom():
            return "FILE" if option.file_reader else "TEXT"
    return None


def _read(game: Game, name: str, value: Any) -> Any:
    option = game.all_options.get(name)
    if not isinstance(option, Custom):
        return value
    if option.file_reader is None:
        return option.from_text(value)
    return game.load(option.file_reader)(Path(value))
