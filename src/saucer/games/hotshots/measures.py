"""What the laboratory counts in Alien Hotshots: its rounds, what decided each, and its time."""

from collections.abc import Iterator, Sequence
from itertools import chain

from saucer.engine.measures import Measures, Played, Step, Total
from saucer.engine.types import Event, Json
from saucer.games.hotshots.rules.cards import ALIENS
from saucer.games.hotshots.rules.showdown import judge

# An estimate of how long children take at the table, in seconds. Nobody has timed them.
_SECONDS = {"showdown": 5, "swallowed": 4, "orbited": 2, "used": 5, "offered": 5, "bid": 5}
_CHOOSING_A_THROW = 3

_MARKS = {"swallowed": "black-hole", "sold": "sale"}
_PLAIN = frozenset(["plain"])


def seconds(events: Sequence[Event], chosen: Sequence[str]) -> int:
    """How long these events take, with the actions that were chosen from among two or more."""
    shown = sum([_SECONDS.get(event["type"], 0) for event in events])
    return shown + _CHOOSING_A_THROW * _chosen_throws(events, chosen)


def _chosen_throws(events: Sequence[Event], chosen: Sequence[str]) -> int:
    return sum([action.startswith("throw") for action in chosen])


def _rounds(played: Played, options: Json) -> Iterator[Step]:
    powers = options["powers"]
    marks: set[str] = set()
    any_used = False
    for event in chain.from_iterable(played):
        kind = event["type"]
        if kind == "showdown":
            if event["why"] != "highest":
                marks.update(_deciders(event))
            if any_used and _orbit_cards_decided(event, powers):
                marks.add("orbit")
        elif kind in ("took", "stayed"):
            yield frozenset(marks) if marks else _PLAIN
            marks.clear()
            any_used = False
        elif kind == "used":
            any_used = True
        elif kind in _MARKS:
            marks.add(_MARKS[kind])


def _deciders(showdown: Event) -> Iterator[str]:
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


def _orbit_cards_decided(showdown: Event, powers: str) -> bool:
    showing = tuple(showdown["showing"])
    plain = judge(showing, tuple(map(ALIENS.get, showing)), powers)
    return (plain.result, [*plain.seats]) != (showdown["result"], showdown["seats"])


MEASURES = Measures(
    unit="rounds",
    steps=_rounds,
    heading="What decided rounds",
    labels={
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
    uneventful="plain",
    table_keys={"deck": "card"},
    totals={
        "chosen_throws": Total("Throws that are a choice, all players", _chosen_throws),
        "minutes": Total("Minutes at a table, estimated", seconds, per=60),
    },
)
