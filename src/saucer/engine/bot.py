"""A bot: a player that sees a seat's view, legal actions and events, and never more."""

import inspect
import random
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from saucer.engine.chance import Seed
from saucer.engine.errors import Refusal, quote
from saucer.engine.match import Match
from saucer.engine.types import Event, Json, View

MEMORY_VERSION = 1


class Bot:
    """Chooses at random and learns nothing. A game's own bots override `decide`."""

    def __init__(self, seed: Seed | None = None, memory: Mapping[str, Any] | None = None) -> None:
        if memory is not None:
            _check_version(memory)
        self.random = random.Random(seed)

    @cached_property
    def wants_events(self) -> bool:
        """Whether `choose` has a parameter called `events`, in which it gets its seat's events."""
        return takes_events(self.choose)

    def choose(self, view: View, legal: Sequence[str]) -> str:
        """One of the legal actions."""
        if isinstance(legal, str | bytes):
            raise ValueError(f"`legal` must be a list of actions, not the string {quote(legal)}.")
        if not legal:
            raise ValueError("A bot cannot choose: there is no legal action for its seat now.")
        if isinstance(view, dict) and "to_act" in view and view["seat"] not in view["to_act"]:
            self._check_viewer(view, len(legal) > 1)
        return legal[0] if len(legal) == 1 else self.decide(view, legal)

    def learn(self, view: View) -> None:
        """Called after each game, with this seat's final view."""

    def memory(self) -> Json:
        """What it has learned, as JSON data for `saucer.bot(..., memory=...)`."""
        return {"version": MEMORY_VERSION}

    def decide(self, view: View, legal: Sequence[str]) -> str:
        """Picks among two or more actions. Use `self.random`, so that a seed repeats a game."""
        return self.random.choice(legal)

    def _check_viewer(self, view: View, has_choice: bool) -> None:
        """For a viewer who may not act. A spectator's view will do if the bot need not read it."""
        seat, reads_view = view["seat"], has_choice and type(self).decide is not Bot.decide
        if seat is not None or reads_view:
            whose = "a spectator's" if seat is None else f"seat {seat}'s"
            raise ValueError(
                f"A bot needs the view of the seat that it plays, and this is {whose} view. "
                f"The seats that may act are {view['to_act']}."
            )


def ask(bot: Bot, match: Match, seat: int, legal: Sequence[str]) -> str:
    """The bot's choice for this seat."""
    return choice_of(bot, match.view(seat), legal, lambda: match.events(seat))


def choice_of(
    bot: Bot, view: View, legal: Sequence[str], events: Callable[[], Sequence[Event] | None]
) -> str:
    """`events` is called only for a bot that wants them, so that no other pays for them."""
    choose: Callable[..., str] = bot.choose
    return choose(view, legal, events=events()) if bot.wants_events else choose(view, legal)


def takes_events(choose: Callable[..., object]) -> bool:
    try:
        return "events" in inspect.signature(choose).parameters
    except ValueError:  # A compiled function may have no signature.
        return False


def bad_memory(problem: str) -> Refusal:
    return Refusal("bad-memory", f"A bot cannot use this memory: {problem}.")


def _check_version(memory: object) -> None:
    if not isinstance(memory, Mapping) or type(memory.get("version")) is not int:
        raise bad_memory(f"it must be what bot.memory() gave, not {quote(memory)}")
    if not 1 <= memory["version"] <= MEMORY_VERSION:
        version = quote(memory["version"])
        raise bad_memory(f"it has version {version}, and this Saucer reads up to {MEMORY_VERSION}")
