"""Puzzles that ask "win this round", in the variant with a hand.

Every card of a puzzle lies face up and there are no piles, so nothing hidden can change an answer.
"""

from random import Random

from saucer.engine.match import Match
from saucer.engine.puzzles import Puzzle, Puzzles, alternatives, bounded
from saucer.engine.types import Json
from saucer.games.hotshots import GAME
from saucer.games.hotshots.puzzles import levels, sketches
from saucer.games.hotshots.puzzles.drawing import Drawn, draw
from saucer.games.hotshots.puzzles.hints import hints
from saucer.games.hotshots.puzzles.play_out import play_out
from saucer.games.hotshots.puzzles.solving import action_parts, solver_of
from saucer.games.hotshots.rules.hands import THROW_CARD
from saucer.games.hotshots.rules.options import SMALLEST_HAND

_TRIES_OF_WRITTEN = 500


class HotshotsPuzzles(Puzzles):
    skills = tuple(levels.BY_SKILL)

    def make(self, level: int, rng: Random, skill: str | None = None) -> Puzzle:
        chosen = (levels.BY_SKILL[skill] if skill else levels.OVERALL)[level - 1]
        return _puzzle(bounded(chosen.search, rng), chosen.skill)

    def written(self, position: Json | list[Json], rng: Random, skill: str) -> Puzzle:
        sketch = rng.choice([*map(sketches.read, alternatives(position))])
        for _ in range(_TRIES_OF_WRITTEN):
            if drawn := draw(sketch, rng):
                return _puzzle(drawn, skill)
        raise ValueError(
            "No draw of these cards is a puzzle. Some choices must be sure to win and some not, "
            "and any '*', 'not_highest' or 'needs_orbit' must hold."
        )

    def show(self, puzzle: Puzzle) -> Json:
        seats = puzzle.match.view(puzzle.seat)["seats"]
        return {
            "seat": puzzle.seat,
            "seats": [{key: seat[key] for key in ("showing", "hand", "orbit")} for seat in seats],
            "choices": [*map(action_parts, puzzle.match.legal(puzzle.seat))],
        }

    def hints(self, puzzle: Puzzle) -> list[Json]:
        return [{"text": "hotshots.puzzle.hint", "facts": facts} for facts in hints(puzzle)]

    def explain(self, puzzle: Puzzle, action: str) -> Json:
        return {"events": play_out(puzzle.match, puzzle.seat, action)}


def _puzzle(drawn: Drawn, skill: str) -> Puzzle:
    """Deals each seat just its cards, and plays the throws that are already made."""
    volley = drawn.volley
    piles = [
        [*orbit, *(hand or [shows])]
        for shows, hand, orbit in zip(volley.showing, volley.hands, volley.orbits, strict=True)
    ]
    size = max(SMALLEST_HAND, *map(len, volley.hands))
    match = Match(GAME.start(0, {"piles": piles, "hand": size}))
    for seat, card in enumerate(volley.showing):
        if card is not None:
            match.play(seat, THROW_CARD[card])
    return Puzzle(match, solver_of(volley), drawn.answers, skill)


PUZZLES = HotshotsPuzzles()
