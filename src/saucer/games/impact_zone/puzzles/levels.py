"""The ten levels, and the search for a board of each. docs/learning.md lists them."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from saucer.games.impact_zone.puzzles.boards import Board
from saucer.games.impact_zone.puzzles.proofs import Proof, prove

_MOST_PROOFS = 400


class Level(NamedTuple):
    zones: int
    missing: range
    free: range
    """How many zones are not called yet."""
    depth: range
    """That of the easiest proof."""
    decoys: int = 0
    """How many wrong zones, at least, lie beside no 0."""

    def search(self, rng: Random) -> Board | None:
        return next(filter(None, islice(self._tries(rng), _MOST_PROOFS)), None)

    def _tries(self, rng: Random) -> Iterator[Board | None]:
        """Hides pieces, and calls one more zone at a time, unless that makes the board too easy."""
        while True:
            order = rng.sample(range(1, self.zones + 1), self.zones)
            pieces = [order.pop() for _ in range(rng.choice(self.missing))]
            called = [order.pop() for _ in range(self.zones - self.free[-1])]
            for more in ([], *([zone] for zone in order)):
                board = Board(self.zones, pieces, called + more)
                proof = prove(board.clues())
                yield board if proof and self._suits(board, proof) else None
                if proof is None or proof.depth > self.depth[-1]:
                    called += more
                elif not more:
                    break
                if self.zones - len(called) == self.free[0]:
                    break

    def _suits(self, board: Board, proof: Proof) -> bool:
        if proof.depth not in self.depth:
            return False
        clues, answers = board.clues(), len(board.certain())
        possible = self.zones - len(board.called) - len(clues.beside_a_zero())
        return answers == 1 and possible - answers >= self.decoys


def _to(least: int, most: int | None = None) -> range:
    return range(least, (most or least) + 1)


LEVELS = [
    Level(16, missing=_to(1), free=_to(3), depth=_to(0)),
    Level(16, missing=_to(1), free=_to(5, 6), depth=_to(0)),
    Level(16, missing=_to(1, 2), free=_to(7, 8), depth=_to(1)),
    Level(20, missing=_to(2, 3), free=_to(9, 11), depth=_to(1), decoys=3),
    Level(20, missing=_to(1), free=_to(11, 14), depth=_to(2, 3), decoys=2),
    Level(20, missing=_to(3), free=_to(12, 15), depth=_to(2), decoys=5),
    Level(25, missing=_to(3, 4), free=_to(14, 18), depth=_to(2), decoys=7),
    Level(25, missing=_to(3, 4), free=_to(16, 19), depth=_to(3), decoys=7),
    Level(30, missing=_to(4, 5), free=_to(17, 22), depth=_to(3, 4), decoys=11),
    Level(30, missing=_to(5, 6), free=_to(18, 23), depth=_to(4, 9), decoys=11),
]
