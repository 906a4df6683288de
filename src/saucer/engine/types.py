"""The plain data that leaves the engine: views and events."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

Json = dict[str, Any]

View = dict[str, Any]
"""All that one viewer may know: the keys of `BaseView`, and the game's own."""

Event = Mapping[str, Any]
"""Something that happened, named by its `type`. With a key `to`, only that seat may know it."""


class BaseView(TypedDict):
    """The keys that every game's view has."""

    game: str
    seat: int | None
    """The viewer. None is a spectator."""
    options: Json
    """The options that are not secret."""
    phase: str
    """The game's own name for what is going on, and "over" at the end."""
    to_act: list[int]
    winners: list[int]
    seats: Sequence[Mapping[str, Any]]
    """One entry for each seat, with keys that the game chooses."""


BASE_KEYS = tuple(BaseView.__annotations__)


def seen_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    """The events that this seat may know. None is a spectator."""
    return [event for event in events if event.get("to", seat) == seat]


def copy_json(value: Any) -> Any:
    """A deep copy, with lists in place of tuples."""
    if isinstance(value, dict):
        return {key: copy_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [copy_json(item) for item in value]
    return value
