"""Impact Zone for the learning environments. An observation has the seat's own side first."""

from collections.abc import Mapping
from typing import Any

from saucer.engine.encoding import Encoding, Field, Values
from saucer.engine.types import Json
from saucer.games.impact_zone.rules.board import columns
from saucer.games.impact_zone.rules.game import ImpactZone, numbers_of
from saucer.games.impact_zone.rules.pieces import EMPTY, HAZARDS, PIECES, UFO

_PHASES = ("hide", "call", "launch", "over")
_ROWS = {**dict.fromkeys(UFO, 0), **dict.fromkeys(HAZARDS, 1), EMPTY: 2}
_MARKS = "U!o"
_ZONES_A_LINE = 7


class ImpactZoneEncoding(Encoding):
    def __init__(self, options: Json) -> None:
        zones = options["zones"]
        actions = [f"{verb} {zone}" for verb in ("hide", "call") for zone in range(1, zones + 1)]
        fields = {
            "hidden": Field((2, zones)),
            "called": Field((3, zones)),
            "rival_called": Field((3, zones)),
            "phase": Field((len(_PHASES),)),
            "to_act": Field(),
            "first": Field(),
            "placed": Field(high=len(PIECES)),
            "guesses": Field(high=2),
        }
        if options.get("scanner"):
            fields |= dict.fromkeys(("scans", "rival_scans"), Field((zones,), high=len(UFO)))
        super().__init__([*actions, "launch"], fields)
        self.longest_game = 2 * (len(PIECES) + zones)
        # For each board: what lies in a zone → the offset to which its zone number is added.
        self._hidden, self._called, self._rival_called = (
            {thing: self.starts[board] + row * zones - 1 for thing, row in _ROWS.items()}
            for board in ("hidden", "called", "rival_called")
        )

    def fill(self, values: Values, state: ImpactZone, seat: int, /) -> None:
        """Reads the state, which is quicker than making a view, but only what a view holds."""
        at, rival = self.starts, 1 - seat
        for rows, board in (
            (self._hidden, state.hidden[seat]),
            (self._called, state.called[seat]),
            (self._rival_called, state.called[rival]),
        ):
            for zone, thing in board.items():
                values[rows[thing] + zone] = 1.0
        values[at["phase"] + _PHASES.index(state.phase)] = 1.0
        values[at["to_act"]] = seat in state.to_act
        values[at["first"]] = seat == state.options.first
        values[at["placed"]] = len(state.hidden[seat])
        values[at["guesses"]] = state.guesses
        if state.scans is not None:
            for name, caller in (("scans", seat), ("rival_scans", rival)):
                for zone, number in state.scans[caller].items():
                    values[at[name] + zone - 1] = number

    def render(self, view: Mapping[str, Any]) -> str:
        lines = [f"Phase {view['phase']}, guesses {view['guesses']}, to act {view['to_act']}"]
        for seat, side in enumerate(view["seats"]):
            scanner, numbers = "scans" in side, numbers_of(side)
            across = columns(view["zones"]) if scanner else _ZONES_A_LINE
            marks = [". " if scanner else "."] * view["zones"]
            for zone, thing in side["called"]:
                marks[zone - 1] = f"{_MARKS[_ROWS[thing]]}{numbers.get(zone, '')}"
            lines.append(f"Calls of seat {seat} (U: UFO, !: hazard, o: empty)")
            for start in range(0, len(marks), across):
                lines.append("  " + " ".join(marks[start : start + across]).rstrip())
        return "\n".join(lines)
