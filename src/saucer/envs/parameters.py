"""A game's options as OpenSpiel parameters, which can be neither None nor a dict."""

from collections.abc import Mapping
from typing import Any

from saucer.engine.game import Game
from saucer.engine.options import Boolean, Custom, Integer, Option
from saucer.engine.types import Json

_USUAL = "usual"


def defaults(game: Game) -> Json:
    """Secret options are left out: chance nodes take their place."""
    return {name: _default(o) for name, o in game.all_options.items() if not o.secret}


def to_options(game: Game, parameters: Mapping[str, Any]) -> Json:
    options = {}
    for name, value in parameters.items():
        option = game.all_options.get(name)
        if option is None or value != _default(option):
            options[name] = option.from_text(value) if isinstance(option, Custom) else value
    return options


def _default(option: Option) -> Any:
    """The option's default, or a placeholder if OpenSpiel cannot represent it."""
    if isinstance(option, Custom):
        return _USUAL
    if option.default is not None:
        return option.default
    if isinstance(option, Integer):
        return min(0, option.least - 1)
    return False if isinstance(option, Boolean) else _USUAL
