"""The ten levels, and the search for a board of each. See docs/contribute/puzzles.md."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from saucer.games.impact_zone.puzzles.boards import Board
from saucer.games.impact_zone.puzzles.proofs import prove
from saucer.games.impact_zone.rules.board import touching

_MOST_WORK, _WORK_OF_SOLVING = 200, 20
"""Looking for one proof is one unit of work."""


class Level(NamedTuple):
    zones: int
    missing: range
    free: range
    """How many zones are not called yet."""
    depth: range
    """That of the easiest proof."""
    decoys: int = 0
    """How many zones with no piece, at least, lie beside no 0."""
    few_zeros: bool = False
    """Whether to call beside the pieces first. That finds deep boards sooner."""

    def search(self, rng: Random) -> Board | None:
        """A board with one answer. If the work runs out first, the one with the fewest."""
        found: list[tuple[int, Board]] = []
        tries, work = self._tries(rng), 0
        while work < _MOST_WORK:
            board = next(tries)
            work += 1
            if board is None or _beside_no_zero(board) < len(board.pieces) + self.decoys:
                continue
            work += _WORK_OF_SOLVING
            if (answers := len(board.certain())) == 1:
                return board
            found.append((answers, board))
        return min(found)[1] if found else None

    def _tries(self, rng: Random) -> Iterator[Board | None]:
        """Hides pieces, and calls one more zone at a time, unless that makes the board too easy.

        For each proof that it looks for, it yields the board if it is as deep as wanted.
        """
        while True:
            pieces, order = self._hide(rng)
            first = self.zones - self.free[-1]
            called = order[:first]
            for more in ([], *([zone] for zone in order[first:])):
                board = Board(self.zones, pieces, called + more)
                proof = prove(board.clues())
                yield board if proof and proof.depth in self.depth else None
                if proof is None or proof.depth > self.depth[-1]:
                    called += more
                elif not more:
                    break
                if self.zones - len(called) == self.free[0]:
                    break

    def _hide(self, rng: Random) -> tuple[list[int], list[int]]:
        """The zones of the pieces, and the others in the order of calling them."""
        order = rng.sample(range(1, self.zones + 1), self.zones)
        pieces = [order.pop() for _ in range(rng.choice(self.missing))]
        if self.few_zeros:
            beside = {near for piece in pieces for near in touching(self.zones)[piece]}
            order.sort(key=lambda zone: zone not in beside)
        return pieces, order


def _beside_no_zero(board: Board) -> int:
    return board.zones - len(board.called) - len(board.clues().beside_a_zero())


def _to(least: int, most: int | None = None) -> range:
    return range(least, (most or least) + 1)


LEVELS = [
    Level(16, missing=_to(1), free=_to(3), depth=_to(0)),
    Level(16, missing=_to(1), free=_to(5, 6), depth=_to(0)),
    Level(16, missing=_to(1, 2), free=_to(7, 8), depth=_to(1)),
    Level(20, missing=_to(2, 3), free=_to(9, 11), depth=_to(1), decoys=2),
    Level(20, missing=_to(1), free=_to(11, 14), depth=_to(2, 3), decoys=2),
    Level(20, missing=_to(3), free=_to(12, 15), depth=_to(2), decoys=4),
    Level(25, missing=_to(3, 4), free=_to(14, 18), depth=_to(2), decoys=5),
    Level(25, missing=_to(3, 4), free=_to(16, 19), depth=_to(3), decoys=5),
    Level(30, missing=_to(4, 5), free=_to(17, 22), depth=_to(3), decoys=7),
    Level(30, missing=_to(4, 6), free=_to(18, 23), depth=_to(4, 9), decoys=7, few_zeros=True),
]
