"""Puzzles, checked by listing every layout that fits what the seat has seen."""

from itertools import combinations
from math import ceil, sqrt
from random import Random

import pytest

import saucer
from saucer import i18n
from saucer.engine.puzzles import LEVELS, spare_rng
from saucer.games.impact_zone import GAME
from saucer.games.impact_zone.puzzles import PUZZLES, levels

CATALOG = i18n.Catalog([GAME])


class Seen:
    """What a seat knows, worked out from its view alone."""

    def __init__(self, match, seat):
        view = match.view(seat)
        side, self.width = view["seats"][seat], ceil(sqrt(view["zones"]))
        self.numbers = {zone: n for (zone, _), n in zip(side["called"], side["scans"], strict=True)}
        self.free = [zone for zone in range(1, view["zones"] + 1) if zone not in self.numbers]
        self.missing = 7 - sum(found[:5] in ("piece", "modul") for _, found in side["called"])
        areas = [(self.around(zone), number) for zone, number in self.numbers.items()]
        possible = set(self.free).difference(*(area for area, number in areas if not number))
        self.layouts = [
            layout
            for layout in map(set, combinations(possible, self.missing))
            if all(len(area & layout) == number for area, number in areas)
        ]
        self.certain = set.intersection(*self.layouts)
        self.possible = set.union(*self.layouts)

    def around(self, zone):
        row, column = divmod(zone - 1, self.width)
        places = {near: divmod(near - 1, self.width) for near in self.free}
        return {near for near, (r, c) in places.items() if max(abs(r - row), abs(c - column)) == 1}

    def check_steps(self, steps):
        """Each step is true, and follows from what the steps before it have crossed out."""
        out = set()
        for step in steps:
            assert step["counts"] == [self.numbers[zone] for zone in step["numbers"]]
            counts = step["counts"] + [self.missing] * step["whole"]
            areas = [*map(self.around, step["numbers"]), *[set(self.free)] * step["whole"]]
            areas = [area - out for area in areas]
            empty, pieces = set(step["empty"]), set(step["pieces"])
            assert pieces <= self.certain
            assert not empty & self.possible
            match step["step"]:
                case "zero":
                    assert (set(counts), empty) == ({0}, set.union(*areas))
                case "shared":
                    assert (counts[0], areas[0] <= areas[1]) == (counts[1], True)
                    assert empty <= areas[1] - areas[0]
                case "only":
                    assert (pieces, len(pieces)) == (areas[0], counts[0])
                case "more":
                    assert (pieces, len(pieces)) == (areas[1] - areas[0], counts[1] - counts[0])
            out |= empty
            for language in i18n.LANGUAGES:
                assert "None" not in CATALOG.say("impact-zone.puzzle.step", step, language)


def check(puzzle):
    seen = Seen(puzzle.match, puzzle.seat)
    assert puzzle.answers == [f"call {zone}" for zone in sorted(seen.certain)]
    hints = [hint["facts"] for hint in PUZZLES.hints(puzzle)]
    seen.check_steps(hints)
    assert [bool(hint["pieces"]) for hint in hints] == [False] * (len(hints) - 1) + [True]
    assert len(hints) > 2
    for zone in seen.certain:
        steps = PUZZLES.explain(puzzle, f"call {zone}")["steps"]
        seen.check_steps(steps)
        assert zone in steps[-1]["pieces"]
    for zone in sorted(set(seen.free) - seen.certain)[::4]:
        why = PUZZLES.explain(puzzle, f"call {zone}")
        assert set(why["layout"]) in seen.layouts
        assert zone not in why["layout"]
        assert (why["verdict"] == "possible") == (zone in seen.possible)


@pytest.mark.parametrize("level", LEVELS)
def test_the_answers_are_the_zones_that_hold_a_piece_in_every_layout(level):
    for seed in range(8):
        made = saucer.puzzle("impact-zone", level, seed)
        match = saucer.load(made["record"])
        certain = Seen(match, made["seat"]).certain
        assert made["answers"] == [f"call {zone}" for zone in sorted(certain)]
        assert set() < set(made["answers"]) < set(match.legal(made["seat"]))


@pytest.mark.parametrize("level", LEVELS)
def test_hints_and_explanations_are_true(level):
    for seed in range(6):
        check(PUZZLES.make(level, Random(seed)))


def test_the_spare_seed_gives_a_puzzle_at_every_level():
    assert all(level.search(spare_rng()) for level in levels.LEVELS)


@pytest.mark.parametrize(
    "board",
    [
        ["* . . ?", ". . . .", ". . . .", "? . . ."],
        ["* * . ?", ". . . .", ". . * .", "?"],
        ["? ? ? ? ?", "? * ? * ?", ". . . . .", ". . . . *"],
    ],
)
def test_a_mission_can_write_a_board_and_it_is_turned_each_time(board):
    puzzles = [PUZZLES.written({"board": board}, Random(seed), "deducing") for seed in range(6)]
    for puzzle in puzzles:
        check(puzzle)
    is_ragged = len(board[-1]) < len(board[0])
    assert (len({tuple(puzzle.answers) for puzzle in puzzles}) == 1) == is_ragged


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"bord": []}, "Did you mean 'board'"),
        ({"board": "*..?"}, "must list rows"),
        ({"board": ["*.x?"]}, "not 'x'"),
        ({"board": ["*..?"]}, "13 to 100 zones, not 4"),
        ({"board": ["*..?....", "........"]}, "rows of 4"),
        ({"board": ["?...", *["...."] * 3]}, "1 to 7 '\\*', not 0"),
        ({"board": ["*...", *["????"] * 3]}, "at least 6 '.'"),
        ({"board": ["*...", *["...."] * 3]}, "every call would be right"),
        ({"board": ["*??.", "???.", "???.", "...."]}, "each could be empty"),
    ],
)
def test_a_faulty_board_is_refused_with_its_cause(position, cause):
    with pytest.raises(ValueError, match=cause):
        PUZZLES.written(position, Random(0), "deducing")
