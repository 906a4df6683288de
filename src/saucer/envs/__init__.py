"""Learning environments: the modules `gymnasium`, `pettingzoo` and `openspiel` (extra `rl`)."""

from importlib import import_module
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    """Imports each on first use, so that one does not need another's package."""
    if name in ("gymnasium", "pettingzoo", "openspiel"):
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
