"""Impact Zone and Alien Hotshots.

The names below are the library, with `saucer.client` and `saucer.envs`. Every other module is
private and may change.
"""

from importlib import import_module as _import_module
from types import ModuleType as _Module

from saucer.engine.bot import Bot
from saucer.engine.errors import IllegalAction
from saucer.engine.match import Match
from saucer.registry import bot, load, new

__all__ = ["Bot", "IllegalAction", "Match", "bot", "load", "new"]


def __getattr__(name: str) -> _Module:
    """Imports `saucer.client` and `saucer.envs` on first use: playing needs neither."""
    if name in ("client", "envs"):
        return _import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
