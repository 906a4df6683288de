"""Samples of Impact Zone: every way to hide that fits the view is as likely as any other.

The events add nothing to a view, so they are only checked.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any, cast

from saucer.engine.errors import quote
from saucer.engine.game import Game
from saucer.engine.sampling import (
    Move,
    Sampler,
    bad_events,
    bad_view,
    random_numbers,
    take,
    whole,
)
from saucer.engine.state import State
from saucer.engine.types import Event, Json, View, seen_by
from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.rules.game import ImpactZone, zone_actions
from saucer.games.impact_zone.rules.pieces import EMPTY, PIECES, UFO
from saucer.games.impact_zone.solver import Clues, LayoutDrawer

_SEATS = (0, 1)
_PAIRS = range(len(UFO), len(PIECES), 2)
"""Where each two equal hazards begin in `PIECES`."""

_PLACES = {thing: [n for n, each in enumerate(PIECES) if each == thing] for thing in PIECES}
_IN_ORDER = ("began", "called", "scanned", "launched")


class ImpactZoneSampler(Sampler):
    def __init__(self, game: Game, start: State, view: View, events: list[Event] | None) -> None:
        super().__init__(game, start, view, events)
        state = self._known = cast(ImpactZone, start).copy()
        self._secrets: dict[int, _SecretSide] = {}
        sides = view["seats"]
        if not isinstance(sides, list) or len(sides) != len(_SEATS):
            raise bad_view(f"its 'seats' must list two seats, not {quote(sides)}")
        ready = [self._read_side(owner, sides[owner], sides[1 - owner]) for owner in _SEATS]
        if all(ready):
            self._read_turn(view)
        elif any(state.called):
            raise bad_view("it has calls, though a seat is still hiding")
        else:
            state.to_act = tuple(seat for seat in _SEATS if not ready[seat])
        if events is not None:
            self._check_events(events)

    def draw(self, seed: str) -> ImpactZone:
        state = self._known.copy()
        for owner, side in self._secrets.items():
            zones = side.draw(f"{seed}/{owner}")
            if state.phase == "hide" and owner in state.to_act:
                # Nothing tells how far a seat has got with its hiding.
                zones = zones[: random_numbers(f"{seed}/{owner}/count", 1)[0] % len(PIECES)]
                for zone in zones:
                    del state.choices[owner][f"hide {zone}"]
            state.hidden[owner] = dict(zip(zones, PIECES, strict=False))
        return state

    def resample_history(self, moves: Sequence[Move], seed: str) -> list[Any]:
        zones = {owner: iter(side.draw(f"{seed}/{owner}")) for owner, side in self._secrets.items()}
        return [
            f"hide {next(zones[seat])}" if seat in zones and action.startswith("hide") else action
            for seat, action in moves
        ]

    def _read_side(self, owner: int, side: Json, rival: Json) -> bool:
        """Reads what the owner hid, and its rival's calls there. Returns whether it is ready."""
        state, caller, size = self._known, 1 - owner, self._known.options.zones
        called = _by_zone(rival["called"], "called", size)
        state.called[caller] = called
        state.missing[caller] = len({*UFO}.difference(called.values()))
        if side["hidden"] is None:
            secret = self._secrets[owner] = _SecretSide(size, called)
            if state.scans is not None:
                state.scans[caller] = numbers = _numbers(called, rival["scans"])
                secret.layouts = _layouts(size, tuple(numbers.items()), state.missing[caller])
            hidden, ready = {}, side["ready"] is True
        else:
            hidden = dict(zip(_by_zone(side["hidden"], "hidden", size), PIECES, strict=False))
            state.hidden[owner], ready = hidden, len(hidden) == len(PIECES)
            # These follow from what is hidden. If the view has others, it is refused.
            state.called[caller] = {zone: hidden.get(zone, EMPTY) for zone in called}
            if state.scans is not None:
                left = {zone for zone in hidden if hidden[zone] in UFO and zone not in called}
                state.scans[caller] = {z: len(left.intersection(touching(size)[z])) for z in called}
        verb, taken = ("call", dict(side["called"])) if ready else ("hide", hidden)
        actions = zone_actions(verb, size).items()
        state.choices[owner] = {action: zone for action, zone in actions if zone not in taken}
        return ready

    def _read_turn(self, view: View) -> None:
        state = self._known
        if not any(state.missing):
            raise bad_view("both seats have found a whole UFO")
        if all(state.missing):
            state.phase, state.guesses = "call", whole(view["guesses"], "guesses", 1, 2)
            state.to_act = (1,) if view["to_act"] == [1] else (0,)
            return
        finder = state.missing.index(0)
        state.phase, state.to_act, state.choices[finder] = "launch", (finder,), {"launch": 0}
        if view["phase"] == "over":
            state.play(finder, "launch")

    def _check_events(self, events: list[Event]) -> None:
        """Plays a match up to the view, and compares what the seat is told."""
        state, goal = self.start.copy(), self.draw("")
        told: list[Event] = []
        for seat in _SEATS:
            for zone in goal.hidden[seat]:
                told += state.play(seat, f"hide {zone}") or ()
        calls = [iter(called) for called in goal.called]
        while state.phase == "call" and (zone := next(calls[state.to_act[0]], 0)):
            told += state.play(state.to_act[0], f"call {zone}") or ()
        if state.phase == "launch" and goal.phase == "over":
            told += state.play(state.to_act[0], "launch") or ()
        if state.view(None) != goal.view(None):
            raise bad_view("the calls that it lists cannot have come in turn")

        told = seen_by(self.view["seat"], told)
        # Who was ready first is not in the view, and a spectator's events have no `hid`.
        _require_same(events, told, _IN_ORDER)
        _require_same(sorted(events, key=lambda event: str(event.get("seat"))), told, ("ready",))
        if any(event["type"] == "hid" for event in events):
            _require_same(events, told, ("hid",))


class _SecretSide:
    """A side on which the viewer knows only what the calls have found."""

    def __init__(self, size: int, called: dict[int, str]) -> None:
        self.layouts: LayoutDrawer | None = None
        self._free = [zone for zone in range(1, size + 1) if zone not in called]
        self._zones = zones = [0] * len(PIECES)
        for zone, found in called.items():
            if found != EMPTY:
                places = _PLACES[found]
                if zones[places[-1]]:
                    raise bad_view(f"its calls on one side found {found!r} too often")
                zones[places[-1] if zones[places[0]] else places[0]] = zone
        self._unfound = [place for place, zone in enumerate(zones) if not zone]
        if len(self._free) < len(self._unfound):
            raise bad_view("too few zones are uncalled to hold what has not been found")

    def draw(self, seed: str) -> list[int]:
        """A zone for each of `PIECES`."""
        free, zones = self._free.copy(), self._zones.copy()
        coins, *numbers = random_numbers(seed, 1 + len(self._unfound))
        if self.layouts is None:
            drawn = take(free, numbers)
        else:
            layout = self.layouts.draw(Random(seed))
            free, pieces = [zone for zone in free if zone not in layout], len(layout)
            drawn = take(layout, numbers[:pieces]) + take(free, numbers[pieces:])
        for place, zone in zip(self._unfound, drawn, strict=True):
            zones[place] = zone
        for place in _PAIRS:  # A hazard that was found may be either of its two.
            if coins >> place & 1:
                zones[place], zones[place + 1] = zones[place + 1], zones[place]
        return zones


def _by_zone(pairs: Any, name: str, size: int) -> dict[int, str]:
    things = dict(pairs)
    if len(things) < len(pairs) or not things.keys() <= touching(size).keys():
        raise bad_view(f"its {name!r} must have different zones from 1 to {size}: {quote(pairs)}")
    return things


def _numbers(called: dict[int, str], scans: Any) -> dict[int, int]:
    if not isinstance(scans, list) or len(scans) != len(called):
        raise bad_view(f"its 'scans' must have a number for each call, not {quote(scans)}")
    return {zone: whole(n, "scans", 0, len(UFO)) for zone, n in zip(called, scans, strict=True)}


@lru_cache(maxsize=4)
def _layouts(size: int, numbers: tuple[tuple[int, int], ...], missing: int) -> LayoutDrawer:
    layouts = LayoutDrawer(Clues(size, dict(numbers), missing))
    if not layouts.is_possible:
        raise bad_view("no layout of the pieces fits the scanner's numbers")
    return layouts


def _require_same(given: list[Event], told: list[Event], types: tuple[str, ...]) -> None:
    given, told = ([event for event in each if event["type"] in types] for each in (given, told))
    for event, expected in zip(given, told, strict=False):
        if not expected.items() <= event.items():
            raise bad_events(f"they have {quote(event)} where it needs {dict(expected)}")
    if len(given) != len(told):
        first = max(given, told, key=len)[min(len(given), len(told))]
        how = "lack" if len(given) < len(told) else "go on with"
        raise bad_events(f"they {how} an event {first['type']!r}")
