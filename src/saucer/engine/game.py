"""A game as the rest of Saucer sees it: its rules, its bots and the help that it gives a screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from saucer.engine.bot import Bot
from saucer.engine.chance import Seed
from saucer.engine.state import Json, State, View


class Lesson(NamedTuple):
    """A guided game: the learner has seat 0, and bots have the others."""

    options: Mapping[str, Any]
    script: Mapping[int, Sequence[str]]
    """For a bot's seat, its actions in order. Where one is not legal, the easy bot chooses."""
    seed: Seed = "lesson"


class Hint(NamedTuple):
    action: str
    why: str
    """Names a sentence under `<game>.hint` in the catalog, which `facts` fills in."""
    facts: Json


class Game(NamedTuple):
    name: str
    start: Callable[[Seed, Mapping[str, Any]], State]
    """Checks the options, and sets the game up."""
    bots: Mapping[str, type[Bot]]
    hint: Callable[[View, Sequence[str]], Hint]
    lessons: Mapping[str, Lesson]
    aids: Callable[[View, Sequence[str]], Json | None] = lambda view, legal: None
    """What a screen may want to tell a seat about its choices, so that it needs no rules."""
    sidelined: Callable[[View, int], bool] = lambda view, seat: False
    """Whether the game can go on for long without this seat."""
    open_table: bool = False
    """Whether all see the same: a seat's view and events are a spectator's, but for `seat`."""
