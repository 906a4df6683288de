"""The installed games, ours and plug-ins, and the ways to start a match or a bot by name."""

import copyreg
import json
import threading
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from saucer.engine import record as records
from saucer.engine import sampling
from saucer.engine.bot import Bot
from saucer.engine.chance import Seed, check_seed
from saucer.engine.errors import Refusal, quote, unknown
from saucer.engine.game import Game
from saucer.engine.match import Match
from saucer.engine.types import Event, View
from saucer.games import hotshots, impact_zone

if TYPE_CHECKING:
    from saucer.i18n import Catalog

ENTRY_POINT_GROUP = "saucer.games"

FROZEN_PLUGINS = "plugins.json"
"""A frozen build has no package metadata, so it lists its plug-ins in this file inside `saucer`."""

BUILT_IN = (impact_zone.GAME, hotshots.GAME)


class PluginWarning(UserWarning):
    """A package offers a game that cannot be used."""


class _Registry:
    """Looks for plug-ins only when it must, since that takes longer than starting a match."""

    def __init__(self) -> None:
        self.games: dict[str, Game] = {}
        self.targets: dict[str, str] = {}
        """For each plug-in that loaded: its name → its entry point's "module:name"."""
        self.broken: dict[str, str] = {}
        """For each that did not: its name → why."""
        self._searched = False
        self._lock = threading.RLock()
        for game in BUILT_IN:
            self._add(game)

    def load_plugins(self) -> None:
        with self._lock:
            if self._searched:
                return
            self._searched = True
            problems = []
            for name, target in _entry_points():
                try:
                    self._add_plugin(name, target)
                except (Exception, SystemExit) as error:
                    self.broken[name] = f"{type(error).__name__}: {error}".rstrip(":. ")
                    problems.append(
                        f"The plug-in {name!r} ({target}) is skipped. {self.broken[name]}."
                    )
        for problem in problems:
            warnings.warn(problem, PluginWarning, stacklevel=1)

    def _add_plugin(self, name: str, target: str) -> None:
        from saucer.i18n import LANGUAGES, read_game

        module, _, attribute = target.partition(":")
        game = getattr(import_module(module), attribute)
        if not isinstance(game, Game):
            raise TypeError(f"it must be a saucer.engine.Game, not {quote(game)}")
        if game.name != name:
            raise ValueError(f"its entry point must have the game's name, {game.name!r}")
        # Text that does not parse would otherwise break the catalog for every game.
        for language in LANGUAGES:
            read_game(game, language)
        self._add(game)
        self.targets[name] = target

    def _add(self, game: Game) -> None:
        if game.name in self.games:
            raise ValueError(f"another game is already called {game.name!r}")
        self.games[game.name] = game


def _entry_points() -> list[tuple[str, str]]:
    from importlib.resources import files

    if (frozen := files("saucer") / FROZEN_PLUGINS).is_file():
        return [*json.loads(frozen.read_text("utf-8")).items()]

    from importlib.metadata import entry_points

    try:
        found = entry_points(group=ENTRY_POINT_GROUP)
    except (ValueError, TypeError, OSError) as error:
        problem = f"All plug-ins are skipped: some package's entry points cannot be read ({error})."
        warnings.warn(problem, PluginWarning, stacklevel=1)
        return []
    return sorted((point.name, point.value) for point in found)


_registry = _Registry()


def games() -> list[Game]:
    """Every installed game, ours first."""
    _registry.load_plugins()
    return [*_registry.games.values()]


def find(test: Callable[[Game], bool]) -> Game | None:
    """The first game that passes the test. Plug-ins are loaded only if no built-in game does."""
    return next(filter(test, BUILT_IN), None) or next(filter(test, games()), None)


def plugins() -> dict[str, str]:
    """The plug-ins that work, as a build writes them to `FROZEN_PLUGINS`."""
    _registry.load_plugins()
    return _registry.targets.copy()


def is_installed(name: str) -> bool:
    if name not in _registry.games:
        _registry.load_plugins()
    return name in _registry.games


def get(name: object) -> Game:
    if isinstance(name, str) and is_installed(name):
        return _registry.games[name]
    if isinstance(name, str) and name in _registry.broken:
        message = f"The game {name!r} is installed, but does not load. {_registry.broken[name]}."
    else:
        message = unknown("game", name, [game.name for game in games()])
    raise Refusal("unknown-game", message)


# A game holds functions that cannot be pickled, so it is pickled by name.
copyreg.pickle(Game, lambda game: (get, (game.name,)))


@cache
def catalog() -> "Catalog":
    """The text of Saucer and of every installed game."""
    from saucer.i18n import Catalog

    return Catalog(games())


def start(game: str, seed: Seed | None, options: Mapping[str, Any]) -> Match:
    """Like `new`, but the options may have any names, as those from a request or a file do."""
    return Match(get(game).start(check_seed(seed), options))


def new(game: str, seed: Seed | None = None, **options: Any) -> Match:
    """A new match of the game with this name. With no seed, it gets an unguessable one."""
    return start(game, seed, options)


def load(record: Mapping[str, Any]) -> Match:
    """The match that `match.record()` describes. A broken record raises `ValueError`."""
    game, options, seed, actions = records.read(record)
    require_installed(game, "record")
    try:
        match = start(game, seed, options)
    except Refusal as refusal:
        raise records.broken(str(refusal)) from None
    for number, (seat, action) in enumerate(actions, 1):
        try:
            match.play(seat, action)
        except Refusal as refusal:
            raise records.broken(f"action {number} cannot be played. {refusal}") from None
    return match


def sample(view: View, seed: Seed | None = None, events: Sequence[Event] | None = None) -> Match:
    """A match that fits a seat's view, and its events if given. What is hidden is drawn anew."""
    if not isinstance(view, dict) or "game" not in view:
        raise sampling.bad_view(f"it must be what match.view(seat) gave, not {quote(view)}")
    # With the prefix, a sample that gets its match's seed does not get that match's shuffles.
    return sampling.sample(get(view["game"]), view, f"sample/{check_seed(seed)}", events)


def bot(
    game: str, name: str, seed: Seed | None = None, memory: Mapping[str, Any] | None = None
) -> Bot:
    """A bot of this level, such as "easy". It may start from another's `memory()`."""
    levels = get(game).levels
    if not isinstance(name, str) or name not in levels:
        raise Refusal("unknown-bot", unknown("bot", name, levels))
    return levels[name](check_seed(seed), memory)


def require_installed(name: str, needed_by: str) -> Game:
    """Returns the game, or refuses. `needed_by` is "room" or "record", for the message."""
    if is_installed(name):
        return _registry.games[name]
    problem = f"is not installed: there is no game called {quote(name)} here"
    if name in _registry.broken:
        problem = f"is installed, but does not load: {quote(name)}"
    message = f"This {needed_by} needs a game that {problem}."
    raise Refusal("game-not-installed", message, game=str(name)[:40])
