"""A puzzle's board: how a mission writes one, and the match that leads to it."""

from random import Random
from typing import NamedTuple

from saucer.engine.errors import quote
from saucer.engine.match import Match
from saucer.engine.puzzles import check_keys
from saucer.engine.types import Json
from saucer.games.impact_zone import GAME
from saucer.games.impact_zone.rules.board import columns, touching
from saucer.games.impact_zone.rules.options import MOST_ZONES
from saucer.games.impact_zone.rules.pieces import EMPTY, HAZARDS, PIECES, UFO
from saucer.games.impact_zone.solver import Clues, count_layouts

SEAT, _RIVAL = 0, 1

_PIECE, _FREE, _CALLED = "*", "?", "."


class Board(NamedTuple):
    zones: int
    pieces: list[int]
    """Where the missing pieces lie."""
    called: list[int]

    def clues(self) -> Clues:
        around, pieces = touching(self.zones), set(self.pieces)
        numbers = {zone: len(pieces.intersection(around[zone])) for zone in self.called}
        return Clues(self.zones, numbers, len(pieces))

    def certain(self) -> list[int]:
        """The zones that must hold a piece."""
        layouts = count_layouts(self.clues())
        return [zone for zone in layouts.holding if layouts.is_certain(zone)]

    def turned(self, rng: Random) -> "Board":
        """The board mirrored at random, as far as its shape allows."""
        width = columns(self.zones)
        if self.zones % width:
            return self
        rows = [[*range(first, first + width)] for first in range(1, self.zones + 1, width)]
        across, down = rng.choice((1, -1)), rng.choice((1, -1))
        rows = [row[::across] for row in rows[::down]]
        if len(rows) == width and rng.random() < 0.5:
            rows = [[*column] for column in zip(*rows, strict=True)]
        moved = dict(enumerate((zone for row in rows for zone in row), 1))
        return Board(self.zones, [moved[z] for z in self.pieces], [moved[z] for z in self.called])

    def play(self, rng: Random) -> Match:
        """A match in which `SEAT` has made these calls, and is to call again."""
        every = range(1, self.zones + 1)
        called = rng.sample(self.called, len(self.called))
        ufo = rng.sample([*self.pieces, *called[: len(UFO) - len(self.pieces)]], len(UFO))
        hazards = rng.sample([zone for zone in every if zone not in ufo], len(HAZARDS))
        own = rng.sample(every, self.zones)

        match = Match(GAME.start(0, {"zones": self.zones, "scanner": True}))
        for seat, layout in ((SEAT, own[: len(PIECES)]), (_RIVAL, ufo + hazards)):
            for zone in layout:
                match.play(seat, f"hide {zone}")
        # The rival answers an empty zone with an empty zone, and a hazard with a hazard. Either
        # gives the turn straight back, and it cannot run out of them.
        own_hazards, own_empty = own[len(UFO) : len(PIECES)], own[len(PIECES) :]
        rng.shuffle(called)
        for zone in called:
            found = match.play(SEAT, f"call {zone}")[0]["found"]
            if match.to_act == (_RIVAL,):
                match.play(_RIVAL, f"call {(own_empty if found == EMPTY else own_hazards).pop()}")
        return match


def read(position: Json) -> Board:
    """Reads rows of `*` for a missing piece, `?` for another free zone and `.` for a called one."""
    check_keys(position, ["board"])
    given = position.get("board")
    if not isinstance(given, list) or not all(isinstance(row, str) for row in given):
        raise ValueError(f"'board' must list rows such as \"* . ? .\", not {quote(given)}.")
    rows = ["".join(row.split()) for row in given]
    marks = "".join(rows)
    if strange := marks.strip(_PIECE + _FREE + _CALLED):
        raise ValueError(f"A board is made of '*', '?' and '.', not {quote(strange[0])}.")
    if not len(PIECES) <= len(marks) <= MOST_ZONES:
        raise ValueError(f"A board has {len(PIECES)} to {MOST_ZONES} zones, not {len(marks)}.")
    width = columns(len(marks))
    if rows != [marks[first : first + width] for first in range(0, len(marks), width)]:
        raise ValueError(f"A board of {len(marks)} zones lies in rows of {width}.")

    pieces, called = (
        [zone for zone, mark in enumerate(marks, 1) if mark == kind] for kind in (_PIECE, _CALLED)
    )
    if not 0 < len(pieces) <= len(UFO):
        raise ValueError(f"A board needs 1 to {len(UFO)} '*', not {len(pieces)}.")
    if len(pieces) + len(called) < len(UFO):
        found = len(UFO) - len(pieces)
        raise ValueError(
            f"This board needs at least {found} '.', where the other pieces were found."
        )
    if _FREE not in marks:
        raise ValueError("This board has no '?', so every call would be right.")
    board = Board(len(marks), pieces, called)
    if not board.certain():
        raise ValueError("No zone of this board must hold a piece: each could be empty.")
    return board
