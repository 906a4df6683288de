"""What the laboratory counts in Impact Zone: its calls, what each found, and how close it was."""

from collections.abc import Iterator, Sequence
from itertools import chain

from saucer.engine.measures import Measures, Played, Step, Total
from saucer.engine.types import Event, Json
from saucer.games.impact_zone.rules.pieces import EMPTY, HAZARDS, UFO

_STEPS = {
    found: frozenset([mark])
    for mark, kind in (("empty", [EMPTY]), ("piece", UFO), ("hazard", HAZARDS))
    for found in kind
}


def _calls(played: Played, options: Json) -> Iterator[Step]:
    for event in chain.from_iterable(played):
        if event["type"] == "called":
            yield _STEPS[event["found"]]


def _finds(events: Sequence[Event], seat: int) -> list[bool]:
    """For each call of this seat: whether it found a piece."""
    calls = [event for event in events if event["type"] == "called" and event["seat"] == seat]
    return [call["found"] in UFO for call in calls]


def _misses(events: Sequence[Event], chosen: Sequence[str]) -> int:
    return _finds(events, events[-1]["seat"]).count(False)


def _unfound(events: Sequence[Event], chosen: Sequence[str]) -> int:
    return len(UFO) - sum(_finds(events, 1 - events[-1]["seat"]))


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
