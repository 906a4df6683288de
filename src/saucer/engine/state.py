"""What a game gives to a `Match`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Protocol, Self

from saucer.engine.chance import Seed
from saucer.engine.errors import IllegalAction

Json = dict[str, Any]
View = dict[str, Any]

Event = Mapping[str, Any]
"""Something that happened, named by its `type`. With a key `to`, only that seat may know it."""


def seen_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.get("to", seat) == seat]


class Options(Protocol):
    """Checked options. They never change, so copies of a match share them."""

    @property
    def players(self) -> int: ...

    def record(self) -> Json:
        """Every option, defaults too, so that no later default can alter a saved game."""


class State(Protocol):
    """The position of one game, and its rules. `Match` checks the seat before it calls these."""

    to_act: tuple[int, ...]
    """Ascending. The game is over when it is empty."""

    winners: tuple[int, ...]

    @property
    def choices(self) -> Sequence[Collection[str]]:
        """By seat: its legal actions. They mean nothing for a seat that may not act."""

    def play(self, seat: int, action: str) -> list[Event] | None:
        """What happened, with no secret but this seat's. None, and no change, if not legal."""

    def refuse(self, seat: int, action: str) -> IllegalAction:
        """Why the action is not legal, from what this seat may know."""

    def view(self, seat: int | None) -> View: ...

    def copy(self) -> Self: ...

    def restart(self) -> Self:
        """The same game before its first action."""

    @property
    def options(self) -> Options: ...

    @property
    def seed(self) -> Seed: ...
