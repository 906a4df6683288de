"""A game's declaration. Everything outside the game's own package works from this."""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from saucer.engine.bot import Bot
from saucer.engine.chance import Chance, Seed
from saucer.engine.errors import Refusal, quote, unknown
from saucer.engine.options import Integer, Option, Options, OptionValues
from saucer.engine.state import State
from saucer.engine.types import Event, Json, View

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

FEWEST_SEATS, MOST_SEATS = 2, 4

_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_OPTION_NAME = re.compile(r"[a-z][a-z0-9_]*")
# Arguments of `saucer.new`, of the client and of the environments, and methods of `Options`.
_RESERVED_OPTIONS = (
    "game", "seed", "players", "url", "render_mode", "max_steps", "max_game_length",
    "public", "record",
)  # fmt: skip

ByOptions = Sequence[Any] | Callable[[Any], Sequence[Any]]
"""A list, or a function that makes the list from a match's options."""


class Lesson(NamedTuple):
    """A guided game: the learner has seat 0, and bots have the others."""

    options: Mapping[str, Any]
    script: Mapping[int, Sequence[str]]
    """Seat → the actions that its bot plays, in order. If one is illegal, the easy bot chooses."""
    seed: Seed = "lesson"


class Hint(NamedTuple):
    action: str
    why: str
    """The key of a sentence under `GAME.hint` in the catalog. `facts` fills its placeholders."""
    facts: Json


@dataclass(frozen=True, kw_only=True)
class Game:
    name: str
    state: type[State]
    seats: Sequence[int] = (2,)
    """The allowed numbers of players. If there are several, the game gets the option `players`."""
    options: Sequence[Option] = ()
    actions: ByOptions | None = None
    """Every action that can ever be legal, except forced ones. The environments number them."""
    forced: Sequence[str] = ()
    """Actions that are the only choice whenever they are legal. The environments play them."""
    chance: ByOptions = ()
    """Every result that a roll or a draw can have."""
    open_table: bool = False
    """Whether everybody sees the same views and events."""
    bots: Mapping[str, type[Bot]] = field(default_factory=dict)
    """Level → bot. Unless given, "random" and "easy" play at random, and "gentle" as "easy"."""
    features: Callable[[View], Mapping[str, Any]] | None = None
    """A view as named numbers or lists of numbers: what an agent in an environment observes."""
    sample: Callable[[Any, View, list[Event] | None], None] | None = None
    """For `saucer.sample`: sets a new state to a position that fits a view, and any events."""

    # The fields below serve our own games, and are not public.

    combine_options: Callable[[Json], Options] | None = None
    """For options that depend on each other: makes the `Options` from the checked values."""
    hint: Callable[[View, Sequence[str]], Hint] | None = None
    lessons: Mapping[str, Lesson] = field(default_factory=dict)
    aids: Callable[[View, Sequence[str]], Json | None] = lambda view, legal: None
    """Extra facts about a seat's choices, such as previews, so that a front end needs no rules."""
    sidelined: Callable[[View, int], bool] = lambda view, seat: False
    """Whether this seat may go many turns without acting. A room then slows its bots down."""
    batched_moves: bool = False
    """Whether a client may send several private actions as one move, to count all or not at all.

    It is safe only if they tell their player nothing new: a refused move would be a free peek.
    """
    own_hand_over: bool = False
    """Whether its page manages a shared screen by itself, from a spectator's view."""
    package: str | None = None
    """The package that has the game's `locales/` and `web/`. By default, that of its `state`."""

    # These name modules or objects in that package, which `load` imports when they are needed.

    display: str | None = None
    encoding: str | None = None
    measures: str | None = None
    puzzles: str | None = None
    quiz: str | None = None
    sampler: str | None = None
    commands: Mapping[str, str] = field(default_factory=dict)
    routes: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if problem := self._problem():
            raise ValueError(f"The game {quote(self.name)} is declared wrongly: {problem}.")
        for option in self.options:
            option.accept(option.default)

    @cached_property
    def title(self) -> str:
        """The name with capitals, for use when the catalog has none or is not loaded."""
        return self.name.replace("-", " ").title()

    @cached_property
    def levels(self) -> Mapping[str, type[Bot]]:
        """Level → bot, the weakest first."""
        easy = self.bots.get("easy", Bot)
        return {"random": Bot, "gentle": easy, "easy": easy, **self.bots}

    @cached_property
    def all_options(self) -> Mapping[str, Option]:
        """Name → option. It includes `players` if the number of seats can vary."""
        players = Integer("players", self.seats[0], least=self.seats[0], most=self.seats[-1])
        options = [players, *self.options] if len(self.seats) > 1 else self.options
        return {option.name: option for option in options}

    @cached_property
    def secret_options(self) -> tuple[str, ...]:
        return tuple(option.name for option in self.options if option.secret)

    @cached_property
    def needs_hand_over(self) -> bool:
        """Whether, on a shared screen, the app must show each seat's secrets in turn."""
        return not (self.open_table or self.own_hand_over)

    @cached_property
    def offers_samples(self) -> bool:
        return self.sample is not None or self.sampler is not None

    @cached_property
    def sampler_class(self) -> Any:
        """The game's own subclass of `Sampler`, if it has one."""
        return self.sampler and self.load(self.sampler)

    @cached_property
    def resources(self) -> "Traversable | None":
        """The game's folder. A game that is a single module has none."""
        from importlib.resources import files

        return files(self._package) if self._package else None

    @cached_property
    def has_page(self) -> bool:
        """Whether the game has its own browser code. If not, the app shows a default table."""
        return self.resources is not None and (self.resources / "web" / "game.js").is_file()

    def start(self, seed: Seed, options: Mapping[str, object]) -> State:
        return self.state(self.name, self.check_options(options), Chance(seed))

    def check_options(self, given: Mapping[str, object]) -> Options:
        if not given:
            return self._default_options
        for name in given:
            if name not in self.all_options:
                shown = name[:40] if isinstance(name, str) else quote(name)
                raise Refusal("bad-option", unknown("option", name, self.all_options), option=shown)
        declared = self.all_options.items()
        return self._combine({name: o.accept(given[name]) for name, o in declared if name in given})

    def with_seats(self, options: Mapping[str, Any], count: int) -> Json:
        """The options with `players` set to `count`, unless it is set already or cannot vary."""
        return {"players": count, **options} if "players" in self.all_options else {**options}

    def play_forced(
        self, state: State, most: int, played: list[tuple[int, str]]
    ) -> list[Event] | None:
        """Plays forced actions until the lowest seat that may act has a choice, or `most` of them.

        Each is added to `played`. Returns the events of the last one, or None if there was none.
        """
        latest, forced = None, self.forced
        while state.to_act and most:
            seat = state.to_act[0]
            # An illegal action changes nothing, and trying it is quicker than asking first.
            for action in forced:
                if (events := state.play(seat, action)) is not None:
                    played.append((seat, action))
                    latest, most = events, most - 1
                    break
            else:
                break
        return latest

    def advise(self, view: View, legal: Sequence[str]) -> Hint:
        """The game's own hint, or else the move of its strongest bot."""
        if self.hint is not None:
            return self.hint(view, legal)
        action = self.levels.get("hard", self.levels["easy"])().choose(view, legal)
        return Hint(action, "bot", action_facts(action))

    def load(self, part: str) -> Any:
        """Imports "module" or "module:name" from the game's package."""
        module, name = import_module(self.module_name(part)), part.partition(":")[2]
        return getattr(module, name) if name else module

    def module_name(self, part: str) -> str:
        return f"{self._package}.{part.partition(':')[0]}"

    def describe(self) -> Json:
        """What the page needs to know, as JSON data."""
        return {
            "name": self.name,
            "seats": [*self.seats],
            "bots": [*self.levels],
            "lessons": [*self.lessons],
            "open_table": self.open_table,
            "forced": [*self.forced],
            "web": self.has_page,
            "options": [option.describe() for option in self.options if not option.secret],
        }

    @cached_property
    def _package(self) -> str | None:
        return self.package or sys.modules[self.state.__module__].__package__

    @cached_property
    def _default_options(self) -> Options:
        return self._combine({})

    def _combine(self, given: Json) -> Options:
        if self.combine_options is not None:
            return self.combine_options(given)
        values = {name: option.default for name, option in self.all_options.items()} | given
        return OptionValues(values, values.get("players", self.seats[0]), self.secret_options)

    def _problem(self) -> str | None:
        """What is wrong with the declaration, if anything is."""
        if not _NAME.fullmatch(self.name):
            return "a name is lower-case letters, digits and dashes, and starts with a letter"
        if not (isinstance(self.state, type) and issubclass(self.state, State)):
            return "its `state` must be a subclass of saucer.engine.State"
        for ways in (("legal",), ("apply", "play"), ("describe", "view")):
            if all(getattr(self.state, name) is getattr(State, name) for name in ways):
                return f"its state has no method `{ways[0]}`"
        counts = [*self.seats] if isinstance(self.seats, Sequence) else []
        possible = range(FEWEST_SEATS, MOST_SEATS + 1)
        if not counts or counts != [n for n in possible if counts[0] <= n <= counts[-1]]:
            limits = f"from {FEWEST_SEATS} to {MOST_SEATS}"
            return f"`seats` lists numbers of players {limits} with no gap, such as [2] or [2, 3]"
        names = [option.name for option in self.options]
        for name in names:
            if not _OPTION_NAME.fullmatch(name):
                return f"an option's name is a lower-case Python name, and {quote(name)} is not"
            if name in _RESERVED_OPTIONS or names.count(name) > 1:
                return f"the option name {name!r} is taken"
        if isinstance(self.forced, str) or isinstance(self.actions, str):
            return "`actions` and `forced` are lists of actions"
        return None


def for_options(declared: ByOptions, options: Options) -> Sequence[Any]:
    return declared(options) if callable(declared) else declared


def action_facts(action: str) -> Json:
    """The facts from which `GAME.action` in the catalog makes an action's label."""
    verb, _, argument = action.partition(" ")
    words = [*map(_as_fact, argument.split())]
    return {"action": action, "verb": verb, "argument": _as_fact(argument), "arguments": words}


def _as_fact(text: str) -> int | str:
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text) else text
