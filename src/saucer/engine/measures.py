"""What the laboratory counts in a game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from saucer.engine.types import Event, Json

Step = frozenset[str]
"""One unit of a game's length, such as a round. It holds the names of what decided it."""

Played = Iterable[Sequence[Event]]
"""The events of a game, action by action."""


def _each_action(played: Played, options: Json) -> Iterator[Step]:
    return (frozenset() for _ in played)


class Total(NamedTuple):
    """Something that is added up over a game. A report gives its mean."""

    label: str
    measure: Callable[[Sequence[Event], Sequence[str]], int]
    """Takes the game's events, and the actions that were chosen from among two or more."""
    per: int = 1
    """A report divides by this: 60, to give seconds as minutes."""


class Measures(NamedTuple):
    """The defaults measure only a game's length, in actions."""

    unit: str = "actions"
    steps: Callable[[Played, Json], Iterator[Step]] = _each_action
    """Divides a game into steps, given its events and its options."""
    labels: Mapping[str, str] = MappingProxyType({})
    """Each name that a step can hold → its label in a report."""
    heading: str = ""
    """The heading above the labels in a report."""
    uneventful: str = ""
    """The name for a step in which nothing happened. A plot draws it grey."""
    table_keys: Mapping[str, str] = MappingProxyType({})
    """Each option whose value is a mapping → what its keys are, such as "card"."""
    totals: Mapping[str, Total] = MappingProxyType({})
