"""Impact Zone and Alien Hotshots.

The names below are the library, with `saucer.client`, `saucer.envs`, `saucer.engine` and
`saucer.testing`. Every other module is private and may change.
"""

from importlib import import_module as _import_module
from types import ModuleType as _Module

from saucer.engine.bot import Bot
from saucer.engine.errors import IllegalAction
from saucer.engine.match import Match
from saucer.registry import bot, load, new

__all__ = ["Bot", "IllegalAction", "Match", "bot", "load", "new"]


def __getattr__(name: str) -> _Module:
    """Imports these on first use, since playing needs none of them."""
    if name in ("client", "envs", "testing"):
        return _import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
