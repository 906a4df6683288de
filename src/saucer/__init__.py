"""Impact Zone and Alien Hotshots.

The names below are the library, with `saucer.client`, `saucer.envs`, `saucer.engine` and
`saucer.testing`. Every other module is private and may change.
"""

# Each name is imported on first use, so that the command can handle Ctrl-C before anything slow.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from saucer import client as client
    from saucer import envs as envs
    from saucer import testing as testing
    from saucer.engine.bot import Bot
    from saucer.engine.errors import IllegalAction
    from saucer.engine.match import Match
    from saucer.learning.tasks import puzzle
    from saucer.registry import bot, load, new, sample
else:
    _MODULE_OF = {
        "Bot": "engine.bot",
        "IllegalAction": "engine.errors",
        "Match": "engine.match",
        "puzzle": "learning.tasks",
        **dict.fromkeys(("bot", "load", "new", "sample"), "registry"),
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in ("client", "engine", "envs", "testing"):
            return import_module(f"saucer.{name}")
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'saucer' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"saucer.{_MODULE_OF[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__all__, *(name for name in globals() if name.startswith("__"))})


__all__ = ["Bot", "IllegalAction", "Match", "bot", "load", "new", "puzzle", "sample"]
