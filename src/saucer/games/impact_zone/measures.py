"""What the laboratory counts in Impact Zone: its calls, and what each found."""

from collections.abc import Iterator
from itertools import chain

from saucer.engine.measures import Measures, Played, Step
from saucer.engine.types import Json
from saucer.games.impact_zone.rules.pieces import EMPTY, UFO


def _calls(played: Played, options: Json) -> Iterator[Step]:
    for event in chain.from_iterable(played):
        if event["type"] == "called":
            found = event["found"]
            yield frozenset(["empty" if found == EMPTY else "piece" if found in UFO else "hazard"])


MEASURES = Measures(
    unit="calls",
    steps=_calls,
    heading="What calls found",
    labels={"empty": "An empty zone", "piece": "A piece of the UFO", "hazard": "A hazard"},
    uneventful="empty",
)
