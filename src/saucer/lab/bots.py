"""A bot by its name: one of the game's levels, or a user's own, named as `module:name`."""

import copy
import importlib
import importlib.machinery
import importlib.util
import inspect
import os
import random
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from saucer import registry
from saucer.engine.bot import Bot, takes_events
from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Event, View

_LONGEST_CAUSE = 300
_OUR_FOLDER = f"{Path(__file__).parents[1]}{os.sep}"


class UserBot(Bot):
    """A user's bot. Whatever goes wrong in it becomes a message that says where."""

    def __init__(self, name: str, seed: str | None, maker: object = None) -> None:
        """`maker` is the user's class, function or bot. By default, `name` says where it is."""
        super().__init__(seed)
        self._name = name
        maker = _find(name) if maker is None else maker
        # Many bots just call `random.choice`, and a seed should repeat their games too.
        random.seed(seed)
        self._bot = self._run(_make, maker, self.random.getrandbits(32))
        self._is_copy = isinstance(maker, Bot)
        self._choose = getattr(self._bot, "choose", self._bot)
        if not callable(self._choose):
            raise _fault(name, f"gave {quote(self._bot)}, which has no choose(view, legal)")
        self.wants_events = takes_events(self._choose)

    def reseed_copy(self) -> None:
        """Without this, every copy of a ready-made bot makes the same random choices."""
        if self._is_copy and isinstance(own := getattr(self._bot, "random", None), random.Random):
            own.seed(self.random.getrandbits(64))

    def choose(self, view: View, legal: Sequence[str], events: Sequence[Event] = ()) -> str:
        choose = partial(self._choose, events=events) if self.wants_events else self._choose
        action = self._run(choose, view, [*legal])
        if not isinstance(action, str) or action not in legal:
            raise _fault(self._name, f"chose {quote(action)}, which is not among {quote(legal)}")
        return action

    def learn(self, view: View) -> None:
        if hasattr(self._bot, "learn"):
            self._run(self._bot.learn, view)

    def _run(self, work: Callable[..., object], *arguments: object) -> Any:
        try:
            return work(*arguments)
        except (Exception, SystemExit) as error:
            raise _fault(self._name, f"raised {_describe(error)}") from None


def is_user_bot(name: str) -> bool:
    return ":" in name


def make_bot(game: str, name: str, seed: str | None) -> Bot:
    if is_user_bot(name):
        return UserBot(name, seed)
    try:
        return registry.bot(game, name, seed)
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{refusal} Name your own bot as module:name.") from None


def bot_files(names: Iterable[str]) -> list[Path]:
    """The files in the current folder from which these bots come."""
    modules = (re.split("[.:]", name)[0] for name in names if is_user_bot(name))
    return [Path(file) for file in map(_in_current_folder, modules) if file]


def _find(name: str) -> object:
    module, _, attribute = name.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), attribute)):
        raise _fault(name, "must be named as module:name, such as my_bot:Clever for my_bot.py")
    try:
        found = _import(module)
    except (Exception, SystemExit) as error:
        if module.endswith(".py") and isinstance(error, ModuleNotFoundError):
            raise _fault(name, f"must be named without .py: {module[:-3]}:{attribute}") from None
        raise _fault(name, f"cannot be imported: {_describe(error)}") from None
    if not hasattr(found, attribute):
        raise _fault(name, f"is not there: the module {module} has nothing called {attribute}")
    return getattr(found, attribute)


def _import(module: str) -> ModuleType:
    """A file in the current folder comes first, but hides no module from the rest of Python."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    top, dot, rest = module.partition(".")
    own = _in_current_folder(top)
    if own is None or own == getattr(importlib.util.find_spec(top), "origin", None):
        return importlib.import_module(module)
    # Another module has this name, as with test.py or code.py, so the file gets a second one.
    alias = f"saucer_user_bot_{top}"
    if getattr(sys.modules.get(alias), "__file__", None) != own:
        spec = importlib.util.spec_from_file_location(alias, own)
        if spec is None or spec.loader is None:
            raise ImportError(f"{own} is not Python")
        sys.modules[alias] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[alias])
        except BaseException:
            del sys.modules[alias]
            raise
    return importlib.import_module(alias + dot + rest)


def _in_current_folder(top: str) -> str | None:
    """The file of the module or package with this name, if the current folder has one."""
    spec = importlib.machinery.PathFinder.find_spec(top, [str(Path.cwd())])
    return spec.origin if spec else None


def _make(maker: Any, seed: int) -> object:
    """Calls a class or a factory, copies a ready bot, and leaves a choosing function as it is."""
    if not callable(maker) or (hasattr(maker, "choose") and not inspect.isclass(maker)):
        return copy.deepcopy(maker)
    parameters = inspect.signature(maker).parameters
    needed = [
        name
        for name, parameter in parameters.items()
        if parameter.default is parameter.empty
        and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]
    if (unfilled := {*needed} - {"seed", "events"}) and not inspect.isclass(maker):
        if len(unfilled) != 2:
            wanted = "(view, legal) or (view, legal, events)"
            raise TypeError(f"it takes ({', '.join(needed)}), and a bot takes {wanted}")
        return partial(maker, seed=seed) if "seed" in needed else maker
    return maker(seed=seed) if "seed" in parameters else maker()


def _describe(error: BaseException) -> str:
    """Names the last line of the user's own code that led to the error."""
    kind = "ValueError" if isinstance(error, Refusal) else type(error).__name__
    cause = f"{kind}: {error}".removesuffix(": ")[:_LONGEST_CAUSE]
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((_OUR_FOLDER, importlib.__file__, "<"))
    ]
    return (
        f"{cause} ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else cause
    )


def _fault(name: str, problem: str) -> Refusal:
    return Refusal("bad-bot", f"The bot {quote(name)} {problem}.")
