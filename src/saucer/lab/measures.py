"""What the laboratory notes about a game, read from its events."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from saucer.engine.state import Event
from saucer.games.hotshots.rules.cards import ALIENS
from saucer.games.hotshots.rules.showdown import judge
from saucer.games.impact_zone.rules.pieces import EMPTY, UFO

Step = frozenset[str]
"""One round or call, as the names of all that decided it."""


class Measures(NamedTuple):
    title: str
    unit: str
    """What a game's length is counted in."""
    question: str
    """What the labels answer."""
    labels: Mapping[str, str]
    steps: Callable[[Iterable[Event], Mapping[str, object]], Iterator[Step]]
    """From a game's events and options."""


def _rounds(events: Iterable[Event], options: Mapping[str, object]) -> Iterator[Step]:
    powers = str(options["powers"])
    marks: set[str] = set()
    for event in events:
        kind = event["type"]
        if kind == "showdown":
            marks.update(_deciders(event, powers))
        elif kind == "swallowed":
            marks.add("black-hole")
        elif kind == "sold":
            marks.add("sale")
        elif kind in ("took", "stayed"):
            yield frozenset(marks or ["plain"])
            marks.clear()


def _deciders(showdown: Event, powers: str) -> Iterator[str]:
    why, numbers = showdown["why"], showdown["numbers"]
    if showdown["result"] == "war":
        yield "war"
    if why == "inedible":
        yield "inedible"
    elif why in ("germ", "germ-war"):
        yield "germ"
    elif why in ("germ-proof", "germ-proof-tie"):
        yield "germ-proof"
    if showdown["eaten"]:
        highest = max(number for number in numbers if number is not None)
        if any(numbers[seat] == highest for seat in showdown["eaten"]):
            yield "eater"
    elif why == "eater-war":
        yield "eater"
    printed = tuple(map(ALIENS.get, showdown["showing"]))
    if printed != tuple(numbers):
        plain = judge(tuple(showdown["showing"]), printed, powers)
        if (plain.result, [*plain.seats]) != (showdown["result"], showdown["seats"]):
            yield "orbit"


def _calls(events: Iterable[Event], options: Mapping[str, object]) -> Iterator[Step]:
    for event in events:
        if event["type"] == "called":
            found = event["found"]
            yield frozenset(["empty" if found == EMPTY else "piece" if found in UFO else "hazard"])


MEASURES = {
    "hotshots": Measures(
        "Alien Hotshots",
        "rounds",
        "What decided rounds",
        {
            "war": "A war",
            "eater": "An Eater",
            "inedible": "The inedible 2",
            "germ": "A Space Germ",
            "germ-proof": "The germ-proof 4",
            "orbit": "Orbit cards",
            "black-hole": "A Black Hole",
            "sale": "A sale",
            "plain": "None of these",
        },
        _rounds,
    ),
    "impact-zone": Measures(
        "Impact Zone",
        "calls",
        "What calls found",
        {"empty": "An empty zone", "piece": "A piece of the UFO", "hazard": "A hazard"},
        _calls,
    ),
}
