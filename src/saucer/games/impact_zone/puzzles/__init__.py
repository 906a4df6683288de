"""Puzzles that ask "where must a piece be?", in the variant with the scanner."""

from random import Random

from saucer.engine.puzzles import Puzzle, Puzzles, alternatives, bounded
from saucer.engine.types import Json
from saucer.games.impact_zone.puzzles import boards, reasons
from saucer.games.impact_zone.puzzles.boards import SEAT, Board
from saucer.games.impact_zone.puzzles.levels import LEVELS
from saucer.games.impact_zone.rules.board import columns
from saucer.games.impact_zone.solver import Clues

_SKILL = "deducing"


class ImpactZonePuzzles(Puzzles):
    skills = (_SKILL,)

    def make(self, level: int, rng: Random, skill: str | None = None) -> Puzzle:
        return _puzzle(bounded(LEVELS[level - 1].search, rng).turned(rng), rng, _SKILL)

    def written(self, position: Json | list[Json], rng: Random, skill: str) -> Puzzle:
        board = rng.choice([*map(boards.read, alternatives(position))])
        return _puzzle(board.turned(rng), rng, skill)

    def show(self, puzzle: Puzzle) -> Json:
        clues = _clues(puzzle)
        numbers = [
            {"zone": zone, "count": count, "area": clues.free_around(zone)}
            for zone, count in sorted(clues.numbers.items())
        ]
        size = {"zones": clues.zones, "columns": columns(clues.zones)}
        return {**size, "missing": clues.missing, "numbers": numbers}

    def hints(self, puzzle: Puzzle) -> list[Json]:
        steps = reasons.hints(_clues(puzzle), [*map(_zone, puzzle.answers)])
        return [{"text": "impact-zone.puzzle.step", "facts": facts} for facts in steps]

    def explain(self, puzzle: Puzzle, action: str) -> Json:
        clues, zone = _clues(puzzle), _zone(action)
        if action not in puzzle.answers:
            return {"zone": zone, **reasons.against(clues, zone)}
        called, _ = puzzle.match.copy().play(SEAT, action)
        return {"zone": zone, "found": called["found"], "steps": reasons.proof_of(clues, zone)}


def _puzzle(board: Board, rng: Random, skill: str) -> Puzzle:
    match, certain = board.play(rng), board.certain()
    answers = [action for action in match.legal(SEAT) if _zone(action) in certain]
    return Puzzle(match, SEAT, answers, skill)


def _clues(puzzle: Puzzle) -> Clues:
    return Clues.from_view(puzzle.match.view(SEAT), SEAT)


def _zone(action: str) -> int:
    return int(action.removeprefix("call "))


PUZZLES = ImpactZonePuzzles()
