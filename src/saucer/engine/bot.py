"""A bot: a player that sees a seat's view and its legal actions, and never more."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from saucer.engine.chance import Seed
from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json, View

MEMORY_VERSION = 1


class Bot:
    """Chooses at random and learns nothing. A game's own bots override `decide`."""

    def __init__(self, seed: Seed | None = None, memory: Mapping[str, Any] | None = None) -> None:
        if memory is not None:
            _check_version(memory)
        self.random = random.Random(seed)

    def choose(self, view: View, legal: Sequence[str]) -> str:
        """One of the legal actions."""
        if not legal:
            raise ValueError("A bot cannot choose: there is no legal action for its seat now.")
        return legal[0] if len(legal) == 1 else self.decide(view, legal)

    def learn(self, view: View) -> None:
        """Called after each game, with this seat's final view."""

    def memory(self) -> Json:
        """What it has learned, as JSON data for `saucer.bot(..., memory=...)`."""
        return {"version": MEMORY_VERSION}

    def decide(self, view: View, legal: Sequence[str]) -> str:
        """Picks among two or more actions. Use `self.random`, so that a seed repeats a game."""
        return self.random.choice(legal)


def bad_memory(problem: str) -> Refusal:
    return Refusal("bad-memory", f"A bot cannot use this memory: {problem}.")


def _check_version(memory: object) -> None:
    if not isinstance(memory, Mapping) or type(memory.get("version")) is not int:
        raise bad_memory(f"it must be what bot.memory() gave, not {quote(memory)}")
    if not 1 <= memory["version"] <= MEMORY_VERSION:
        version = quote(memory["version"])
        raise bad_memory(f"it has version {version}, and this Saucer reads up to {MEMORY_VERSION}")
