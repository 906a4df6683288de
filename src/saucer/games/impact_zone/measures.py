"""What the laboratory counts in Impact Zone: its calls, what each found, and how close it was."""

from collections.abc import Iterator, Sequence
from itertools import chain

from saucer.engine.measures import Measures, Played, Step, Total
from saucer.engine.types import Event, Json
from saucer.games.impact_zone.rules.pieces import EMPTY, UFO


def _calls(played: Played, options: Json) -> Iterator[Step]:
    for event in chain.from_iterable(played):
        if event["type"] == "called":
            found = event["found"]
            yield frozenset(["empty" if found == EMPTY else "piece" if found in UFO else "hazard"])


def _finds(events: Sequence[Event], by_winner: bool) -> list[bool]:
    """For each call of the winner, or of the loser: whether it found a piece."""
    winner = events[-1]["seat"]
    calls = (event for event in events if event["type"] == "called")
    return [call["found"] in UFO for call in calls if (call["seat"] == winner) == by_winner]


def _misses(events: Sequence[Event], chosen: Sequence[str]) -> int:
    return _finds(events, by_winner=True).count(False)


def _unfound(events: Sequence[Event], chosen: Sequence[str]) -> int:
    return len(UFO) - sum(_finds(events, by_winner=False))


MEASURES = Measures(
    unit="calls",
    steps=_calls,
    heading="What calls found",
    labels={"empty": "An empty zone", "piece": "A piece of the UFO", "hazard": "A hazard"},
    uneventful="empty",
    totals={
        "misses": Total("The winner's calls that found no piece", _misses),
        "unfound": Total("Pieces that the loser still lacked", _unfound),
    },
)
