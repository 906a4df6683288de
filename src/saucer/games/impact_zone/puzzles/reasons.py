"""Hints and explanations: the facts of `impact-zone.puzzle.step`.

For the page, a step has `numbers`, the zones of the numbers that it is about, and may show that
zones are `empty` or hold `pieces`.
"""

from collections.abc import Sequence

from saucer.engine.types import Json
from saucer.games.impact_zone.puzzles.proofs import ALL_MISSING, Proof, listed, mask, prove
from saucer.games.impact_zone.solver import Clues, count_layouts


def hints(clues: Clues, answers: Sequence[int]) -> list[Json]:
    """Where to look, then each step of the easiest proof, and last the answer."""
    proof = prove(clues)
    steps = _steps(clues, proof) if proof else [_all_together(clues, answers[0])]
    *crossings, last = steps
    if len(last["numbers"]) == 1:
        look = _step(clues, "look", last["numbers"])
    else:
        look = _step(clues, "compare" if proof and last["numbers"] else "count", last["numbers"])
    rule = [] if crossings else [_step(clues, "rule", [z for z, n in clues.numbers.items() if n])]
    return [*rule, look, *crossings, last]


def proof_of(clues: Clues, zone: int) -> list[Json]:
    """Why this zone must hold a piece."""
    proof = prove(clues, zone)
    return _steps(clues, proof) if proof else [_all_together(clues, zone)]


def against(clues: Clues, zone: int) -> Json:
    """Why this zone need not hold a piece: a `layout` that fits the numbers and leaves it empty.

    It is made from the clues alone, so it tells nothing of where the pieces really are.
    """
    zeros = [z for z, n in clues.numbers.items() if not n and zone in clues.free_around(z)]
    is_possible = count_layouts(clues).holding[zone] > 0
    empty = {zone}
    while True:
        layouts = count_layouts(clues, lambda other: other not in empty)
        likely = [other for other, count in layouts.holding.items() if count]
        if len(likely) == clues.missing:
            break
        empty.add(min(likely, key=layouts.holding.__getitem__))
    verdict = "beside-zero" if zeros else "possible" if is_possible else "impossible"
    return {"verdict": verdict, "zeros": sorted(zeros), "layout": likely}


def _steps(clues: Clues, proof: Proof) -> list[Json]:
    """All the 0s make one step."""
    *crossings, last = proof.steps
    steps: list[Json] = []
    if zeros := [step.numbers[0] for step in crossings if step.kind == "zero"]:
        empty = sorted({near for zero in zeros for near in clues.free_around(zero)})
        steps.append(_step(clues, "zero", zeros, empty=empty))
    for kind, numbers, zones, _ in crossings:
        if kind != "zero":
            out = mask(zone for step in steps for zone in step["empty"])
            if zones & ~out:
                steps.append(_step(clues, kind, numbers, empty=listed(zones & ~out)))
    return [*steps, _step(clues, last.kind, last.numbers, pieces=listed(last.zones))]


def _all_together(clues: Clues, zone: int) -> Json:
    return _step(clues, "together", [z for z, n in clues.numbers.items() if n], pieces=[zone])


def _step(clues: Clues, kind: str, numbers: Sequence[int], **zones: list[int]) -> Json:
    """With `whole`, the count of `missing` pieces takes the place of the step's last number."""
    shown = [zone for zone in numbers if zone != ALL_MISSING]
    return {
        "step": kind,
        "numbers": shown,
        "counts": [clues.numbers[zone] for zone in shown],
        "whole": ALL_MISSING in numbers,
        "missing": clues.missing,
        "empty": [],
        "pieces": [],
        **zones,
    }
