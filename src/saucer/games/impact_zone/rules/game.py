"""The rules of Impact Zone.

Both seats hide at once: the opponent's UFO in seven pieces, and six hazards. Then they call zones
on each other's side. An empty zone spends a guess, a piece of the UFO spends none, and a hazard
gives the opponent two guesses at once. The first with all seven pieces launches, and wins.

With the scanner, each called zone also shows how many of the caller's missing pieces touch it.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from saucer.engine.errors import IllegalAction, quote
from saucer.engine.state import State
from saucer.engine.types import BaseView, Json
from saucer.games.impact_zone.rules.board import touching
from saucer.games.impact_zone.rules.events import Event, Scanned
from saucer.games.impact_zone.rules.pieces import EMPTY, HAZARDS, PIECES, UFO

_ONLY_SEAT = ((0,), (1,))
_HAZARDS = frozenset(HAZARDS)
_UFO = frozenset(UFO)


@cache
def zone_actions(verb: str, zones: int) -> dict[str, int]:
    return {f"{verb} {zone}": zone for zone in range(1, zones + 1)}


class ImpactZoneView(BaseView):
    """docs/program/library.md says what each key means."""

    zones: int
    guesses: int


def numbers_of(side: Mapping[str, Any]) -> dict[int, int]:
    """Zone → its number, from one of a view's `seats`. It is empty without the scanner."""
    zones = (zone for zone, _ in side["called"])
    return dict(zip(zones, side.get("scans", ()), strict=False))


class ImpactZone(State):
    __slots__ = ("called", "choices", "guesses", "hidden", "missing", "scans")

    actor_sees_all_events = True

    def setup(self) -> None:
        self.phase = "hide"
        self.to_act = (0, 1)
        self.guesses = 0
        # By seat: zone → what it hid there; zone → what it found there; UFO pieces still to find.
        self.hidden: list[dict[int, str]] = [{}, {}]
        self.called: list[dict[int, str]] = [{}, {}]
        self.missing = [len(UFO), len(UFO)]
        # By seat, with the scanner: each zone that it called → the number there.
        self.scans: list[dict[int, int]] | None = [{}, {}] if self.options.scanner else None
        # By seat: each action still open to it in this phase → its zone.
        self.choices = [zone_actions("hide", self.options.zones).copy() for _ in range(2)]

    def legal(self, seat: int) -> dict[str, int]:
        return self.choices[seat]

    def play(self, seat: int, action: str) -> list[Any] | None:
        zone = self.choices[seat].pop(action, None)
        if zone is None:
            return None
        if self.phase == "call":
            return self._call(seat, zone)
        if self.phase == "hide":
            return self._hide(seat, zone)
        return self._launch(seat)

    def _hide(self, seat: int, zone: int) -> list[Event]:
        hidden = self.hidden[seat]
        piece = hidden[zone] = PIECES[len(hidden)]
        events: list[Event] = [
            {"type": "hid", "to": seat, "seat": seat, "piece": piece, "zone": zone}
        ]
        if len(hidden) < len(PIECES):
            return events
        events.append({"type": "ready", "seat": seat})
        self.choices[seat] = zone_actions("call", self.options.zones).copy()
        if len(self.to_act) == 2:
            self.to_act = _ONLY_SEAT[1 - seat]
        else:
            self.phase, self.to_act, self.guesses = "call", _ONLY_SEAT[self.options.first], 1
            events.append({"type": "began", "seat": self.options.first})
        return events

    def _call(self, seat: int, zone: int) -> list[Event]:
        rival = 1 - seat
        found = self.called[seat][zone] = self.hidden[rival].get(zone, EMPTY)
        caller = seat
        if found == EMPTY:
            if self.guesses == 1:
                caller = rival
            self.guesses = 1
        elif found in _HAZARDS:
            caller, self.guesses = rival, 2
        else:
            self.missing[seat] -= 1
            if not self.missing[seat]:
                self.phase, self.guesses = "launch", 0
                self.choices[seat] = {"launch": 0}
        self.to_act = _ONLY_SEAT[caller]
        events: list[Event] = [
            {
                "type": "called",
                "seat": seat,
                "zone": zone,
                "found": found,
                "next": caller,
                "guesses": self.guesses,
            }
        ]
        if self.scans is not None:
            events.append(self._scan(self.scans[seat], seat, zone))
        return events

    def _scan(self, scans: dict[int, int], seat: int, zone: int) -> Scanned:
        """Gives the zone just called its number. If it held a piece, lowers those around it."""
        hidden, around = self.hidden[1 - seat], touching(self.options.zones)[zone]
        count = 0
        for near in around:
            if near not in scans and hidden.get(near) in _UFO:
                count += 1
        dropped = [near for near in around if near in scans] if hidden.get(zone) in _UFO else []
        for near in dropped:
            scans[near] -= 1
        scans[zone] = count
        return {"type": "scanned", "seat": seat, "zone": zone, "count": count, "dropped": dropped}

    def _launch(self, seat: int) -> list[Event]:
        self.phase, self.to_act, self.winners = "over", (), _ONLY_SEAT[seat]
        return [{"type": "launched", "seat": seat}]

    def refuse(self, seat: int, action: str) -> IllegalAction:
        if self.phase == "launch":
            advice = "the UFO is whole, and the only action is 'launch'"
        elif zone := zone_actions(self.phase, self.options.zones).get(action):
            if self.phase == "hide":
                return IllegalAction("zone-taken", f"Zone {zone} already holds a piece.", zone=zone)
            return IllegalAction("zone-called", f"Zone {zone} was already called.", zone=zone)
        else:
            advice = f"say '{self.phase} N', with a zone from 1 to {self.options.zones}"
        return IllegalAction("not-legal", f"{quote(action)} is not legal now: {advice}.")

    def view(self, seat: int | None) -> ImpactZoneView:
        return {
            "game": self.game,
            "seat": seat,
            "options": self.options.public(),
            "phase": self.phase,
            "to_act": [*self.to_act],
            "winners": [*self.winners],
            "zones": self.options.zones,
            "guesses": self.guesses,
            "seats": [self._side(0, seat), self._side(1, seat)],
        }

    def _side(self, owner: int, viewer: int | None) -> Json:
        hidden = self.hidden[owner]
        known = owner == viewer or self.phase == "over"
        side: Json = {
            "ready": len(hidden) == len(PIECES),
            "called": [*map(list, self.called[owner].items())],
            "hidden": [*map(list, hidden.items())] if known else None,
        }
        if self.scans is not None:
            side["scans"] = [*self.scans[owner].values()]
        return side

    def copy(self) -> "ImpactZone":
        clone = ImpactZone.__new__(ImpactZone)
        clone.game = self.game
        clone.chance = self.chance  # Nothing is rolled or drawn, so it never changes.
        clone.options = self.options
        clone.phase = self.phase
        clone.to_act = self.to_act
        clone.winners = self.winners
        clone.guesses = self.guesses
        clone.hidden = [self.hidden[0].copy(), self.hidden[1].copy()]
        clone.called = [self.called[0].copy(), self.called[1].copy()]
        clone.choices = [self.choices[0].copy(), self.choices[1].copy()]
        clone.missing = self.missing.copy()
        clone.scans = self.scans and [self.scans[0].copy(), self.scans[1].copy()]
        return clone
